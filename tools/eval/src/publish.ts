import { readJson, WORKSPACE } from '@faceaura/build';
import type { Manifest } from '@faceaura/contract';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { roundedValue } from './figures';
import type { FoundSuite } from './find-suites';
import { writeFormatted, writeSections } from './generated-files';
import { heading, section, type SuiteResult } from './section';
import type { Figure } from './suite';

const DOC = join(WORKSPACE, 'docs/accuracy.md');

/** Brings the figures that a tool's manifest quotes up to date. */
export async function updateManifest(project: string, measured: readonly Figure[]): Promise<void> {
  const file = join(project, 'manifest.json');
  const manifest = existsSync(file) ? (readJson(file) as Manifest) : undefined;
  if (!manifest?.figures) return;
  for (const quoted of manifest.figures.flatMap((one) => (one.beside ? [one, one.beside] : [one]))) {
    const figure = measured.find(({ id }) => id === quoted.id);
    if (!figure) throw new Error(`${file} quotes the figure "${quoted.id}", which its suite does not measure.`);
    Object.assign(quoted, { value: roundedValue(figure), unit: figure.unit, count: figure.count });
  }
  await writeFormatted(file, JSON.stringify(manifest, null, 2));
}

/** Writes the figures to the accuracy doc and to the tools' manifests. Other suites' stay. */
export async function publish(suites: readonly FoundSuite[], results: readonly SuiteResult[]): Promise<void> {
  const ran = suites.map((suite) => ({ suite, result: results.find((one) => one.suite === suite) }));
  await writeSections(
    DOC,
    ran.map(({ suite, result }) => ({ heading: heading(suite), text: result && section(result) })),
  );
  for (const { suite, result } of ran) {
    if (result) await updateManifest(suite.project, result.figures);
  }
}
