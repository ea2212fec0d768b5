import { builtReleaseSchema, MAPS_FILE, RELEASE_FILE, type BuiltRelease } from '@faceaura/api-schema';
import { compile, distPath, loadConfigs, readJson, type BuildEnv } from '@faceaura/build';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A built release, and the folder that holds its files. */
export interface Build {
  release: BuiltRelease;
  folder: string;
}

export function readBuild(folder: string): Build {
  return { folder, release: builtReleaseSchema.parse(readJson(join(folder, RELEASE_FILE))) };
}

export async function buildRelease(toolRoot: string, env: BuildEnv & { outDir: string }): Promise<Build> {
  for (const config of await loadConfigs(toolRoot, env)) await compile(config);
  return readBuild(env.outDir);
}

/** Where `build` leaves a release's source maps: outside its folder, all of which is put on a public host. */
export function mapsBeside({ manifest, hash }: BuiltRelease): string {
  return distPath('releases', `${manifest.id}.${hash}.${MAPS_FILE}`);
}

export async function inScratchFolder<T>(task: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'faceaura-release-'));
  try {
    return await task(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Builds into a folder that is gone afterwards, so that what a local server has in `dist` stays as it is. */
export function withBuild<T>(
  toolRoot: string,
  version: string | undefined,
  task: (build: Build) => Promise<T>,
): Promise<T> {
  return inScratchFolder(async (outDir) => task(await buildRelease(toolRoot, { version, outDir })));
}
