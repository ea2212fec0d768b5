import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import webpack, { type Compiler } from 'webpack';
import { cachedFile } from './cached-file';
import { WORKSPACE } from './paths';

const ALREADY_COMPRESSED = /\.(woff2|png|jpe?g|webp|avif)$/;
const CACHE = join(WORKSPACE, 'node_modules/.cache/brotli');

/** The bytes as a browser would download them. The slow work is cached by content. */
export async function brotli(bytes: Buffer): Promise<Buffer> {
  const cached = join(CACHE, createHash('sha256').update(bytes).digest('hex'));
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY,
    [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
  };
  return readFile(await cachedFile(cached, () => promisify(brotliCompress)(bytes, { params })));
}

/** Emits `.br` and `.gz` beside each file, for the server to send as they are. */
export function precompressPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('precompress', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER;
    compilation.hooks.processAssets.tapPromise({ name: 'precompress', stage }, async (assets) => {
      const names = Object.keys(assets).filter(
        (name) => !ALREADY_COMPRESSED.test(name) && !compilation.getAsset(name)?.info.development,
      );
      await Promise.all(
        names.map(async (name) => {
          const bytes = assets[name].buffer();
          const [br, gz] = await Promise.all([brotli(bytes), promisify(gzip)(bytes)]);
          compilation.emitAsset(`${name}.br`, new webpack.sources.RawSource(br));
          compilation.emitAsset(`${name}.gz`, new webpack.sources.RawSource(gz));
        }),
      );
    });
  });
}
