import { WORKSPACE } from '@faceaura/build';
import { writeFormatted } from '@faceaura/eval';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Measure } from './measure';
import { heading } from './table';

const DOC = join(WORKSPACE, 'docs/performance.md');

/** Puts these sections at the end of the doc. Its opening, and the sections of measures that did not run, stay. */
export async function publish(measures: readonly Measure[], sections: ReadonlyMap<Measure, string>): Promise<void> {
  const [opening, ...old] = readFileSync(DOC, 'utf8').split(/^(?=### )/m);
  const texts = measures.map((one) => sections.get(one) ?? old.find((text) => text.startsWith(heading(one))) ?? '');
  await writeFormatted(DOC, [opening, ...texts].join('\n\n'));
}
