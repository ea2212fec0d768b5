import { Command } from 'commander';
import { lastBuild } from './built-files';
import { analyzeCommand } from './command';

const command = new Command('npm run -s analyze --').argument('<tool-id>', 'such as face-shape-detector');

await analyzeCommand(command, (toolId, task) => task(lastBuild(toolId)))
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
