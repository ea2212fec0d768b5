import { MAPS_FILE, type SourceMaps } from '@faceaura/api-schema';
import webpack, { type Compiler } from 'webpack';

const MAP = '.map';

/** Emits a map beside each script. */
export function emitMapsPlugin(compiler: Compiler): void {
  const options = { test: /\.js$/, filename: `[file]${MAP}`, moduleFilenameTemplate: '[resource-path]' };
  new webpack.SourceMapDevToolPlugin({ ...options, append: false }).apply(compiler);
}

/**
 * Gathers the scripts' source maps into one file, which no script names. The code itself is kept for the tool's own
 * files alone, so that a crash report can quote the line.
 */
export function sourceMapsPlugin(compiler: Compiler): void {
  emitMapsPlugin(compiler);
  compiler.hooks.thisCompilation.tap('source-maps', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING + 1;
    compilation.hooks.processAssets.tap({ name: 'source-maps', stage }, (assets) => {
      const maps: SourceMaps = {};
      for (const name of Object.keys(assets)
        .filter((each) => each.endsWith(`.js${MAP}`))
        .sort()) {
        const map: Required<SourceMaps[string]> = JSON.parse(assets[name].source().toString());
        const sources = map.sources.map((source) => source.replace(/^\.\/|^.*\/(?=node_modules\/)/, ''));
        const sourcesContent = sources.map((source, at) => (source.startsWith('src/') ? map.sourcesContent[at] : null));
        maps[name.slice(0, -MAP.length)] = { version: 3, sources, sourcesContent, mappings: map.mappings };
        compilation.deleteAsset(name);
      }
      compilation.emitAsset(MAPS_FILE, new webpack.sources.RawSource(JSON.stringify(maps)), { development: true });
    });
  });
}
