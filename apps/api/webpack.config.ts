import { baseConfig, distPath } from '@faceaura/build';
import { fileURLToPath } from 'node:url';
import type { Configuration } from 'webpack';

/** Any bare import but the workspace's own libs. */
const PACKAGE = /^(?!\.|\/|@faceaura\/)/;

const base = baseConfig(fileURLToPath(new URL('.', import.meta.url)));

export default {
  ...base,
  target: 'node20',
  entry: { main: './src/main.ts' },
  output: { path: distPath('api'), filename: '[name].js', chunkFilename: '[name].js', module: true, clean: true },
  externals: [PACKAGE],
  externalsType: 'module-import',
  // The bundle finds the rest of the build beside itself, wherever it is installed.
  module: { ...base.module, parser: { javascript: { importMeta: false, url: false, createRequire: false } } },
  // Stack traces in the log stay readable.
  optimization: { minimize: false, chunkIds: 'named' },
} satisfies Configuration;
