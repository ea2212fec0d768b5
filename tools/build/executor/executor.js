// Nx's `build` target. Starting webpack takes twice as long as building a remote, so each core starts it once.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { PassThrough } from 'node:stream';

/** @typedef {{ success: boolean, terminalOutput: string }} Result */

/** These start first, so that no core is left with one of them at the end. */
const SLOW = ['libs/vision', 'apps/shell'];
const MOST_BUILDERS = 4;

/** @returns {{ build(root: string): Promise<Result>, stop(): void }} */
function startBuilder() {
  // Most of webpack's objects are short-lived, and a larger nursery spares them from being copied.
  const execArgv = ['--import', 'tsx', '--max-semi-space-size=64'];
  const builder = fork(new URL('builder.ts', import.meta.url), { execArgv });
  const stopped = once(builder, 'exit').then(([code, signal]) => [`webpack stopped with ${signal ?? code}.`]);
  return {
    async build(root) {
      if (builder.connected) builder.send(root);
      const [failure] = await Promise.race([once(builder, 'message'), stopped]);
      return { success: !failure, terminalOutput: failure };
    },
    stop: () => builder.kill(),
  };
}

/**
 * @param {{ tasks: Record<string, { id: string, projectRoot: string }> }} taskGraph
 * @returns {AsyncGenerator<{ task: string, result: Result }>}
 */
export async function* buildMany({ tasks }) {
  const waiting = Object.values(tasks).sort((a, b) => SLOW.indexOf(b.projectRoot) - SLOW.indexOf(a.projectRoot));
  const total = waiting.length;
  const results = new PassThrough({ objectMode: true });
  let ended = 0;

  const lanes = Array.from({ length: Math.min(total, availableParallelism(), MOST_BUILDERS) }, async () => {
    const builder = startBuilder();
    for (let task; (task = waiting.shift());) {
      const result = await builder.build(task.projectRoot);
      console.error(`[${++ended}/${total}] ${task.projectRoot} ${result.success ? 'is built' : 'failed'}`);
      results.write({ task: task.id, result });
    }
    builder.stop();
  });
  void Promise.all(lanes).then(() => results.end());
  yield* results;
}

/**
 * For `nx --no-batch`.
 * @param {object} _options
 * @param {{ projectName: string, projectsConfigurations: { projects: Record<string, { root: string }> } }} context
 * @returns {Promise<Result>}
 */
export async function buildOne(_options, { projectName, projectsConfigurations }) {
  const builder = startBuilder();
  const result = await builder.build(projectsConfigurations.projects[projectName].root).finally(builder.stop);
  console.error(result.terminalOutput);
  return result;
}
