import { WORKSPACE } from '@faceaura/build';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { roundedValue } from './figures';
import { writeFormatted } from './fitting';
import { heading, section, type SuiteResult } from './section';
import type { Suite } from './suite';

const DOC = join(WORKSPACE, 'docs/accuracy.md');
const SITE_FIGURES = join(WORKSPACE, 'apps/shell/src/accuracy/figures.json');

/** The doc with these results in place. Its opening, and the sections of suites that did not run, stay. */
function withResults(doc: string, suites: readonly Suite[], results: readonly SuiteResult[]): string {
  const [opening, ...oldSections] = doc.split(/^(?=## )/m);
  const sections = suites.map((suite) => {
    const result = results.find((one) => one.suite === suite);
    return result ? section(result) : (oldSections.find((text) => text.startsWith(heading(suite))) ?? '');
  });
  return [opening, ...sections].join('\n\n');
}

function siteFigures(suites: readonly Suite[], results: readonly SuiteResult[]): object {
  const old = Object.entries<object>(JSON.parse(readFileSync(SITE_FIGURES, 'utf8')));
  return Object.fromEntries(
    suites.flatMap((suite) => {
      const figures = results.find((one) => one.suite === suite)?.figures;
      if (!figures) return old.filter(([key]) => key.startsWith(`${suite.id}.`));
      return figures.map((figure): [string, object] => [
        `${suite.id}.${figure.id}`,
        { value: roundedValue(figure), unit: figure.unit, count: figure.count },
      ]);
    }),
  );
}

/** Writes the figures to the two places that show them: the accuracy doc and the site. */
export async function publish(suites: readonly Suite[], results: readonly SuiteResult[]): Promise<void> {
  await writeFormatted(DOC, withResults(readFileSync(DOC, 'utf8'), suites, results));
  await writeFormatted(SITE_FIGURES, JSON.stringify(siteFigures(suites, results)));
}
