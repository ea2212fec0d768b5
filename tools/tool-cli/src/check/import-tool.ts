import type { Tool } from '@faceaura/tool-sdk';
import { build, type Plugin } from 'esbuild';
import { join } from 'node:path';

/** The kit exists only inside a host. Nothing is drawn here, so its parts may be missing. */
const withoutKit: Plugin = {
  name: 'without-kit',
  setup(builder) {
    builder.onResolve({ filter: /^@faceaura\/tool-kit$/ }, ({ path }) => ({ path, namespace: 'absent' }));
    builder.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** Nothing is fetched here either, so any address will do. */
const urlImports: Plugin = {
  name: 'url-imports',
  setup(builder) {
    builder.onResolve({ filter: /\?url$/ }, ({ path }) => ({ path, namespace: 'url' }));
    builder.onLoad({ filter: /./, namespace: 'url' }, ({ path }) => ({ contents: path, loader: 'text' }));
  },
};

/** Loads a tool's source in Node, for calling its pure `check` and `analyze`. */
export async function importTool(toolRoot: string): Promise<Partial<Tool> | undefined> {
  const { outputFiles } = await build({
    entryPoints: [join(toolRoot, 'src/index.ts')],
    bundle: true,
    write: false,
    format: 'esm',
    jsx: 'automatic',
    loader: { '.css': 'empty', '.svg': 'empty', '.png': 'empty', '.webp': 'empty' },
    plugins: [withoutKit, urlImports],
    logLevel: 'silent',
  });
  const module = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
  return module.default;
}
