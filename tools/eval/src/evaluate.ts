import { openLab, type LabOptions } from '@faceaura/analyze';
import { format } from 'prettier';
import { formatLimits, formatValue, holds } from './figures';
import { loadSuite } from './find-suites';
import { dataFolder } from './fitting';
import { updateManifest } from './publish';
import { heading, resultTables, type SuiteResult } from './section';
import { spreadSample } from './statistics';
import type { Suite, SuiteContext } from './suite';

export async function runSuites(
  suites: Suite[],
  data: string,
  quick: boolean,
  builds?: LabOptions['builds'],
): Promise<SuiteResult[]> {
  const lab = await openLab({ keepScans: true, builds });
  const context: SuiteContext = {
    lab,
    data,
    quick,
    sample: (rows, count) => spreadSample(rows, quick ? count : Infinity),
  };
  const results: SuiteResult[] = [];
  try {
    for (const suite of suites) {
      console.error(`Measuring ${suite.id}…`);
      const result = { suite, ...(await suite.run(context)) };
      console.log(await format(`${heading(suite)}\n${resultTables(result)}`, { parser: 'markdown' }));
      results.push(result);
    }
  } finally {
    await lab.close();
  }
  return results;
}

export function assertFloors(results: readonly SuiteResult[]): void {
  const failures = results.flatMap(({ suite, figures }) =>
    figures
      .filter((figure) => !holds(figure))
      .map((figure) => `${suite.title}: ${figure.label} is ${formatValue(figure)}, not ${formatLimits(figure)}.`),
  );
  if (failures.length > 0) throw new Error(failures.join('\n'));
}

/** Runs one tool's suite on a build of it, and brings the figures in its manifest up to date. */
export async function evaluateTool(
  toolRoot: string,
  folder: string,
  quick: boolean,
  builds: LabOptions['builds'],
): Promise<void> {
  const [result] = await runSuites([await loadSuite(toolRoot)], dataFolder(folder), quick, builds);
  if (!quick) await updateManifest(toolRoot, result.figures);
  assertFloors([result]);
}
