import MinimizerPlugin from 'minimizer-webpack-plugin';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Configuration, RuleSetRule } from 'webpack';
import { IS_PLATFORM_CHECKOUT, WORKSPACE } from './paths';

const require = createRequire(import.meta.url);

/** The oldest browsers that have everything the vision worker needs. */
const BROWSERS = { chrome: '111', firefox: '128', safari: '16.4' };

/** In a team's own repository there are none: the libs are installed packages there. */
function workspaceAliases(): Record<string, string> {
  if (!IS_PLATFORM_CHECKOUT) return {};
  const { paths } = JSON.parse(readFileSync(join(WORKSPACE, 'tsconfig.base.json'), 'utf8')).compilerOptions;
  return Object.fromEntries(
    Object.entries<string[]>(paths).map(([name, [file]]) => [`${name}$`, join(WORKSPACE, file)]),
  );
}

const typescriptRule: RuleSetRule = {
  test: /\.tsx?$/,
  // Importing one of our modules does nothing by itself, so a bundle takes only what it uses from a lib's index.
  sideEffects: false,
  loader: require.resolve('swc-loader'),
  options: {
    env: { targets: BROWSERS },
    jsc: { parser: { syntax: 'typescript' }, transform: { react: { runtime: 'automatic' } } },
  },
};

/** What every bundle shares. Spread it, and add `entry`, `output` and the rest. */
export function baseConfig(context: string, rules: RuleSetRule[] = []): Configuration {
  return {
    context,
    mode: 'production',
    devtool: false,
    performance: false,
    resolve: { extensions: ['.ts', '.tsx', '.js', '.mjs', '.json'], alias: workspaceAliases() },
    module: { rules: [typescriptRule, { resourceQuery: /^\?url$/, type: 'asset/resource' }, ...rules] },
    optimization: { minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, parallel: false })] },
  };
}
