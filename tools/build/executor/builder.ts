// Builds each project whose folder the executor sends, and answers with the failure, or an empty text.
import { compile, loadConfigs } from '../src/compile';

process.on('message', async (root: string) => {
  try {
    for (const config of await loadConfigs(root)) await compile(config);
    process.send?.('');
  } catch (error) {
    process.send?.(error instanceof Error ? error.message : String(error));
  }
});
