import { Command } from 'commander';
import { assertFloors, runSuites } from './evaluate';
import { findSuites, type FoundSuite } from './find-suites';
import { dataFolder } from './fitting';
import { publish } from './publish';

function choose(suites: FoundSuite[], only: string | undefined): FoundSuite[] {
  const ids = only?.split(',').map((id) => id.trim()) ?? suites.map(({ id }) => id);
  const unknown = ids.find((id) => !suites.some((suite) => suite.id === id));
  if (unknown !== undefined) {
    throw new Error(`There is no suite "${unknown}". The suites are: ${suites.map(({ id }) => id).join(', ')}.`);
  }
  return suites.filter(({ id }) => ids.includes(id));
}

async function evaluate(folder: string, { only, quick = false }: { only?: string; quick?: boolean }): Promise<void> {
  const suites = await findSuites();
  const results = await runSuites(choose(suites, only), dataFolder(folder), quick);
  if (!quick) await publish(suites, results);
  assertFloors(results);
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
