import { openLab } from '@faceaura/analyze';
import { Command } from 'commander';
import { format } from 'prettier';
import { formatLimits, formatValue, holds } from './figures';
import { findSuites } from './find-suites';
import { dataFolder } from './fitting';
import { publish } from './publish';
import { heading, resultTables, type SuiteResult } from './section';
import { spreadSample } from './statistics';
import type { Suite, SuiteContext } from './suite';

interface Flags {
  only?: string;
  quick?: boolean;
}

function choose(suites: Suite[], only: string | undefined): Suite[] {
  const ids = only?.split(',').map((id) => id.trim()) ?? suites.map(({ id }) => id);
  const unknown = ids.find((id) => !suites.some((suite) => suite.id === id));
  if (unknown !== undefined) {
    throw new Error(`There is no suite "${unknown}". The suites are: ${suites.map(({ id }) => id).join(', ')}.`);
  }
  return suites.filter(({ id }) => ids.includes(id));
}

async function runSuites(suites: Suite[], data: string, quick: boolean): Promise<SuiteResult[]> {
  const lab = await openLab({ keepScans: true });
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

async function evaluate(folder: string, { only, quick = false }: Flags): Promise<void> {
  const suites = await findSuites();
  const results = await runSuites(choose(suites, only), dataFolder(folder), quick);
  if (!quick) await publish(suites, results);

  const failures = results.flatMap(({ suite, figures }) =>
    figures
      .filter((figure) => !holds(figure))
      .map((figure) => `${suite.title}: ${figure.label} is ${formatValue(figure)}, not ${formatLimits(figure)}.`),
  );
  if (failures.length > 0) throw new Error(failures.join('\n'));
}

await new Command('npm run eval --')
  .description('Measures accuracy, writes the figures for the docs and the site, and fails below a recorded floor.')
  .argument('<data-folder>')
  .option('--only <ids>', 'these suites, separated by commas')
  .option('--quick', 'take a fixed sample of the slow sets, and write nothing')
  .action(evaluate)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
