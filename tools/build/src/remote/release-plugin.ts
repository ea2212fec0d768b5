import { MAPS_FILE, RELEASE_FILE, type BuiltRelease, type Manifest } from '@faceaura/api-schema';
import { createHash } from 'node:crypto';
import webpack, { type WebpackPluginFunction } from 'webpack';

const PRECOMPRESSED = /\.(br|gz)$/;

/** Emits `release.json`: the manifest, each file's integrity hash, and one hash over them all. */
export function releasePlugin(manifest: Manifest, container: string): WebpackPluginFunction {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap('release', (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: 'release', stage }, (assets) => {
        const integrity = Object.fromEntries(
          Object.keys(assets)
            .filter((name) => !PRECOMPRESSED.test(name) && name !== MAPS_FILE)
            .sort()
            .map((name) => [name, `sha256-${createHash('sha256').update(assets[name].buffer()).digest('base64')}`]),
        );
        const hash = createHash('sha256')
          .update(JSON.stringify([manifest, integrity]))
          .digest('hex')
          .slice(0, 16);
        const release: BuiltRelease = { formatVersion: 1, manifest, hash, container, integrity };
        compilation.emitAsset(RELEASE_FILE, new webpack.sources.RawSource(JSON.stringify(release, null, 2)));
      });
    });
}
