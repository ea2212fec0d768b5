import {
  baseConfig,
  compileHintPlugin,
  distPath,
  licencesPlugin,
  precompressPlugin,
  stylesRule,
  WORKSPACE,
} from '@faceaura/build';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { join } from 'node:path';
import webpack, { type Compiler, type Configuration } from 'webpack';
import { offlineListPlugin } from './build/offline-list';
import { rootFilesPlugin } from './build/root-files';
import { findFragments, mergeFragments } from './build/text-fragments';
import { webManifestPlugin } from './build/web-manifest';
import { WORKER_FILE } from './src/features/offline/protocol';

const root = import.meta.dirname;
const assetModuleFilename = 'assets/[name].[contenthash:10][ext]';
const markdownRule = { test: /\.md$/, loader: join(root, 'build/markdown-loader.js') };
/** Radix sets each function's name with a call, which would keep those that nothing uses in the bundle. */
const radixRule = {
  test: /@radix-ui.+\.mjs$/,
  loader: 'swc-loader',
  options: { jsc: { target: 'esnext', minify: { compress: { pure_funcs: ['__name'] }, mangle: false } } },
};

/** The addresses of what the browser build emitted for its entry. The server build runs second, and links them. */
let entryFiles: string[] = [];

function noteEntryFiles(compiler: Compiler): void {
  compiler.hooks.afterEmit.tap('entry-files', (compilation) => {
    const fonts = Object.keys(compilation.assets).filter((name) => name.endsWith('.woff2'));
    entryFiles = [...(compilation.entrypoints.get('main')?.getFiles() ?? []), ...fonts].map((name) => `/${name}`);
  });
}

const browser: Configuration = {
  ...baseConfig(root, [stylesRule(root), markdownRule, radixRule]),
  name: 'browser',
  entry: './src/main.ts',
  output: {
    path: distPath('shell/browser'),
    publicPath: '/',
    filename: 'assets/[name].[contenthash:10].js',
    assetModuleFilename,
    uniqueName: 'faceaura_shell',
    // webpack's own two minutes are too long to look at a spinner while a server hangs.
    chunkLoadTimeout: 30_000,
    clean: true,
  },
  plugins: [
    new MiniCssExtractPlugin({ filename: 'assets/[name].[contenthash:10].css' }),
    rootFilesPlugin(join(root, 'public')),
    webManifestPlugin(join(root, 'public/favicon.svg')),
    compileHintPlugin,
    offlineListPlugin,
    licencesPlugin(),
    precompressPlugin,
    noteEntryFiles,
  ],
};

const serviceWorker: Configuration = {
  ...baseConfig(root),
  name: 'service-worker',
  target: 'webworker',
  entry: './src/features/offline/worker/main.ts',
  output: { path: distPath('shell/browser'), filename: WORKER_FILE },
  plugins: [licencesPlugin({}, 'worker.'), precompressPlugin],
};

const server: Configuration = {
  ...baseConfig(root, [
    markdownRule,
    { test: /\.css$/, type: 'asset/source' },
    { resourceQuery: /^\?url$/, generator: { emit: false } },
  ]),
  name: 'server',
  target: 'node20',
  entry: './src/app/server/renderer.tsx',
  output: {
    path: distPath('shell/server'),
    publicPath: '/',
    filename: 'render.cjs',
    assetModuleFilename,
    library: { type: 'commonjs-static' },
    asyncChunks: false,
    clean: true,
  },
  // Only the browser draws charts, so the server never evaluates this import.
  externals: { recharts: 'commonjs recharts' },
  optimization: { minimize: false, concatenateModules: false },
  plugins: [
    licencesPlugin(),
    new webpack.DefinePlugin({
      BROWSER_BUILD: webpack.DefinePlugin.runtimeValue(
        () => JSON.stringify({ files: entryFiles, texts: mergeFragments(findFragments(WORKSPACE)) }),
        true,
      ),
    }),
  ],
};

export default [browser, serviceWorker, server];
