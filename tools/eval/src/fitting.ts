import { openLab, type Lab } from '@faceaura/analyze';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { writeFormatted } from './generated-files';

export function dataFolder(argument: string | undefined): string {
  if (!argument) throw new Error('Name the data folder. docs/accuracy.md describes it.');
  const folder = resolve(process.env.INIT_CWD ?? '.', argument);
  if (!existsSync(folder)) throw new Error(`The data folder ${argument} does not exist.`);
  return folder;
}

/** The body of a fit script: calls `fit` with the data folder from the command line, and writes its result as JSON. */
export async function runFit(
  outFile: string,
  fit: (context: { data: string; lab: Lab }) => Promise<object>,
): Promise<void> {
  const data = dataFolder(process.argv[2]);
  const lab = await openLab({ keepScans: true });
  try {
    await writeFormatted(outFile, JSON.stringify(await fit({ data, lab })));
    console.error(`Wrote ${outFile}`);
  } finally {
    await lab.close();
  }
}
