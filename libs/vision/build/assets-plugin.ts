import { brotli } from '@faceaura/build';
import { createHash } from 'node:crypto';
import webpack, { type Compilation, type Compiler } from 'webpack';
import type { VisionManifest } from '../src/model-cache';
import type { Asset } from '../src/worker/download/asset-name';
import type { AssetSources } from './assets';

const { ConcatSource, RawSource } = webpack.sources;
const PLUGIN = 'vision-assets';
const ENTRY = 'worker';

function hashOf(bytes: Buffer): Buffer {
  return createHash('sha256').update(bytes).digest();
}

function scriptOf(compilation: Compilation, chunkName: string): string {
  const [file] = compilation.namedChunks.get(chunkName)?.files ?? [];
  return file;
}

function integrityOf(bytes: Buffer): string {
  return `sha256-${hashOf(bytes).toString('base64')}`;
}

function manifestOf(compilation: Compilation): VisionManifest {
  const urlOf = (file: string): string => `${compilation.outputOptions.publicPath}${file}`;
  return {
    worker: urlOf(scriptOf(compilation, ENTRY)),
    files: compilation
      .getAssets()
      .map(({ name, source }) => ({ url: urlOf(name), integrity: integrityOf(source.buffer()) })),
  };
}

async function describe(compilation: Compilation, file: string): Promise<Asset> {
  const bytes = compilation.assets[file].buffer();
  return {
    url: `${compilation.outputOptions.publicPath}${file}`,
    size: bytes.length,
    transferSize: (await brotli(bytes)).length,
    integrity: integrityOf(bytes),
  };
}

/** Emits the sources under hashed names, and lists them and the lazy scripts at the top of the worker. */
async function emitAssets(compilation: Compilation, sources: AssetSources): Promise<void> {
  const files = new Map<string, string>();
  for (const [name, read] of Object.entries(sources)) {
    const bytes = await read();
    const file = name.replace(/(?=\.\w+$)/, `.${hashOf(bytes).toString('hex').slice(0, 20)}`);
    compilation.emitAsset(file, new RawSource(bytes), { minimized: true });
    files.set(name, file);
  }
  for (const name of compilation.namedChunks.keys()) {
    if (name !== ENTRY) files.set(`${name}.js`, scriptOf(compilation, name));
  }
  const table = await Promise.all([...files].map(async ([name, file]) => [name, await describe(compilation, file)]));
  const declaration = `const VISION_ASSETS=${JSON.stringify(Object.fromEntries(table))};`;
  compilation.updateAsset(scriptOf(compilation, ENTRY), (source) => new ConcatSource(declaration, source));
}

export function assetsPlugin(sources: AssetSources): (compiler: Compiler) => void {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(PLUGIN, (compilation) => {
      // Scripts are minified by this stage, and get their final names in it.
      const naming = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH;
      compilation.hooks.processAssets.tapPromise({ name: PLUGIN, stage: naming - 1 }, () =>
        emitAssets(compilation, sources),
      );
      compilation.hooks.processAssets.tap({ name: PLUGIN, stage: naming + 1 }, () => {
        compilation.emitAsset('manifest.json', new RawSource(JSON.stringify(manifestOf(compilation))));
      });
    });
  };
}
