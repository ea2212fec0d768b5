import { baseConfig, distPath, licencesPlugin } from '@faceaura/build';
import { fileURLToPath } from 'node:url';
import webpack, { type Compiler, type Configuration } from 'webpack';
import { emptyDatabase } from './build/empty-database';
import { EMPTY_DATABASE_FILE } from './src/local/empty-database-file';

/** Any bare import but the workspace's own libs. */
const PACKAGE = /^(?!\.|\/|@faceaura\/)/;

const CREDITS = { '@electric-sql/pglite': { note: `It made ${EMPTY_DATABASE_FILE}.`, alsoUnder: ['PostgreSQL'] } };

function emptyDatabasePlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('empty-database', (compilation) => {
    compilation.hooks.processAssets.tapPromise('empty-database', async () => {
      compilation.emitAsset(EMPTY_DATABASE_FILE, new webpack.sources.RawSource(await emptyDatabase()));
    });
  });
}

const base = baseConfig(fileURLToPath(new URL('.', import.meta.url)));

export default {
  ...base,
  target: 'node20',
  entry: { main: './src/main.ts', admin: './src/admin-cli.ts' },
  output: { path: distPath('api'), filename: '[name].js', chunkFilename: '[name].js', module: true, clean: true },
  plugins: [emptyDatabasePlugin, licencesPlugin(CREDITS)],
  externals: [PACKAGE],
  externalsType: 'module-import',
  // The bundle finds the rest of the build beside itself, wherever it is installed.
  module: { ...base.module, parser: { javascript: { importMeta: false, url: false, createRequire: false } } },
  // Stack traces in the log stay readable.
  optimization: { minimize: false, chunkIds: 'named' },
} satisfies Configuration;
