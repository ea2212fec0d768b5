import { PREPARE } from '@faceaura/api-schema';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import webpack, { type Configuration, type Stats, type WebpackPluginFunction } from 'webpack';
import { baseConfig } from '../base-config';
import { licencesPlugin } from '../licences';
import { emitMapsPlugin } from './source-maps';

const SOURCE = './src/prepare.ts';

function workerConfig(root: string): Configuration {
  return {
    ...baseConfig(root),
    target: 'webworker',
    entry: SOURCE,
    plugins: [licencesPlugin({}, 'worker.'), emitMapsPlugin],
    output: {
      filename: PREPARE.script,
      library: { type: 'var', name: PREPARE.global },
      uniqueName: PREPARE.global,
      asyncChunks: false,
      // The host answers `fetch` by the file's name. The origin only makes an address that `new URL` accepts.
      publicPath: 'https://release.invalid/',
      // A model may be in any format, and the platform serves few types.
      assetModuleFilename: ({ filename = '' }) =>
        `${PREPARE.folder}[contenthash]${/\.wasm(\?|$)/.test(filename) ? '.wasm' : '.bin'}`,
    },
  };
}

/** Bundles `src/prepare.ts`, if there is one, apart from the tool: a worker has no host to share modules with. */
export function preparePlugin(root: string): WebpackPluginFunction {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap('prepare', (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
      compilation.hooks.processAssets.tapPromise({ name: 'prepare', stage }, async () => {
        if (!existsSync(join(root, SOURCE))) return void compilation.missingDependencies.add(join(root, SOURCE));
        const worker = webpack(workerConfig(root));
        worker.hooks.shouldEmit.tap('prepare', () => false);
        const { compilation: built } = (await promisify(worker.run.bind(worker))()) as Stats;
        for (const { name, source, info } of built.getAssets()) compilation.emitAsset(name, source, info);
        compilation.fileDependencies.addAll(built.fileDependencies);
        compilation.errors.push(...built.errors);
        compilation.warnings.push(...built.warnings);
        await promisify(worker.close.bind(worker))();
      });
    });
}
