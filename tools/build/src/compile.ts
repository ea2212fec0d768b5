import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import webpack, { type Configuration, type Stats } from 'webpack';

export interface BuildEnv {
  /** Replaces the version in a remote's manifest. */
  version?: string;
  /** Replaces a remote's `dist/remotes/<id>`. */
  outDir?: string;
}

/** A project's `webpack.config.ts` default-exports one config, several to build in order, or a function of `env`. */
export async function loadConfigs(projectRoot: string, env: BuildEnv = {}): Promise<Configuration[]> {
  const { default: exported } = await import(pathToFileURL(resolve(projectRoot, 'webpack.config.ts')).href);
  return [await (typeof exported === 'function' ? exported(env) : exported)].flat();
}

/** A warning counts as a failure. */
function failureOf(error: Error | null, stats?: Stats): Error | undefined {
  if (error) return error;
  return stats?.hasErrors() || stats?.hasWarnings() ? new Error(stats.toString('errors-warnings')) : undefined;
}

/** Builds once, and rejects with webpack's messages. */
export function compile(config: Configuration): Promise<void> {
  return new Promise((done, fail) => {
    webpack(config, (error, stats) => {
      const failure = failureOf(error, stats);
      if (failure) fail(failure);
      else done();
    });
  });
}

/** Builds now and after every change. Resolves once the first build has ended, well or not. */
export function watch(config: Configuration, onBuilt: (failure?: Error) => void): Promise<void> {
  return new Promise((done) => {
    webpack({ ...config, cache: true }).watch({ ignored: /node_modules/, aggregateTimeout: 100 }, (error, stats) => {
      onBuilt(failureOf(error, stats));
      done();
    });
  });
}
