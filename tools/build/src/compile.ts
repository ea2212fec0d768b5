import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import webpack, { type Configuration } from 'webpack';

/** A project's `webpack.config.ts` default-exports one config, or several to build in order. */
export async function loadConfigs(projectRoot: string): Promise<Configuration[]> {
  const module = await import(pathToFileURL(resolve(projectRoot, 'webpack.config.ts')).href);
  return [await module.default].flat();
}

/** Builds once. Rejects with webpack's messages, and counts a warning as a failure. */
export function compile(config: Configuration): Promise<void> {
  return new Promise((done, fail) => {
    webpack(config, (error, stats) => {
      if (error) fail(error);
      else if (stats?.hasErrors() || stats?.hasWarnings()) fail(new Error(stats.toString('errors-warnings')));
      else done();
    });
  });
}
