import { builtReleaseSchema, RELEASE_FILE, type BuiltRelease } from '@faceaura/api-schema';
import { compile, loadConfigs, readJson, type BuildEnv } from '@faceaura/build';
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

/** Builds into a folder that is gone afterwards, so that what a local server has in `dist` stays as it is. */
export async function withBuild<T>(
  toolRoot: string,
  version: string | undefined,
  task: (build: Build) => Promise<T>,
): Promise<T> {
  const outDir = await mkdtemp(join(tmpdir(), 'faceaura-release-'));
  try {
    return await task(await buildRelease(toolRoot, { version, outDir }));
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}
