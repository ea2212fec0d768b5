import { build, buildSync } from 'esbuild';
import { basename, join } from 'node:path';

const PAGES = join(import.meta.dirname, '../page');

/** The peers' scripts by file name. Each library is a chunk of its own, which loads with the first photo. */
export async function peerScripts(peers: readonly string[]): Promise<Map<string, Buffer>> {
  const { outputFiles } = await build({
    entryPoints: peers.map((peer) => join(PAGES, `${peer}.ts`)),
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    outdir: 'peers',
    write: false,
    logLevel: 'error',
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), Buffer.from(contents)]));
}

let probe: string | undefined;

export function probeScript(): string {
  return (probe ??= buildSync({ entryPoints: [join(PAGES, 'probe.ts')], bundle: true, write: false }).outputFiles[0]
    .text);
}
