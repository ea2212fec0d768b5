import { builtWorkerUrl, openLab } from '@faceaura/analyze';
import { WORKSPACE } from '@faceaura/build';
import type { AgeGenderReading } from '@faceaura/measure';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export type Read<Row> = Row & { reading: AgeGenderReading };

function readCache(cache: string): Map<string, AgeGenderReading> {
  // An interrupted run may have left a line unfinished.
  const lines = existsSync(cache) ? readFileSync(cache, 'utf8').split('\n') : [];
  return new Map(lines.filter((line) => line.endsWith('}]')).map((line) => JSON.parse(line)));
}

/**
 * The age and gender network's reading of each row's file, forced where no face is found. FairFace takes
 * minutes, so readings are kept in tmp/ for as long as the worker's build is the same.
 */
export async function withAgeGender<Row extends { file: string }>(rows: readonly Row[]): Promise<Read<Row>[]> {
  const cache = join(WORKSPACE, 'tmp/readings', `${basename(builtWorkerUrl(), '.js')}.jsonl`);
  const readings = readCache(cache);
  const missing = rows.filter(({ file }) => !readings.has(file));

  if (missing.length > 0) {
    mkdirSync(dirname(cache), { recursive: true });
    // A lab of its own, which does not hold on to thousands of scans.
    const lab = await openLab();
    try {
      await Promise.all(
        missing.map(async ({ file }) => {
          const outcome = await lab.scan(file, { needs: ['ageGender'], force: true });
          const reading = 'scan' in outcome ? outcome.scan.face?.ageGender : undefined;
          if (!reading) throw new Error(`${file} gave no reading: ${JSON.stringify(outcome)}`);
          readings.set(file, reading);
          appendFileSync(cache, `\n${JSON.stringify([file, reading])}`);
        }),
      );
    } finally {
      await lab.close();
    }
  }
  return rows.map((row) => ({ ...row, reading: readings.get(row.file) as AgeGenderReading }));
}
