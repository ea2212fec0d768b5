import { WORKSPACE } from '@faceaura/build';
import { writeSections } from '@faceaura/eval';
import { join } from 'node:path';
import type { Measure } from './measure';
import { heading } from './table';

const DOC = join(WORKSPACE, 'docs/performance.md');

/** Puts these sections at the end of the doc. Its opening, and the sections of measures that did not run, stay. */
export async function publish(measures: readonly Measure[], sections: ReadonlyMap<Measure, string>): Promise<void> {
  const all = measures.map((measure) => ({ heading: heading(measure), text: sections.get(measure) }));
  await writeSections(DOC, all);
}
