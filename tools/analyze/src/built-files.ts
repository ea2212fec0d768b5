import { builtReleaseSchema, RELEASE_FILE, type BuiltRelease } from '@faceaura/api-schema';
import { distPath, IS_PLATFORM_CHECKOUT, readJson, WORKSPACE } from '@faceaura/build';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A team has the lab's page in this package, and the vision worker in the platform's. */
export function platformFolder(part: 'analyze' | 'vision'): string {
  const installed = { analyze: '@faceaura/analyze/page', vision: 'faceaura/dist/vision' }[part];
  const folder = IS_PLATFORM_CHECKOUT ? distPath(part) : join(WORKSPACE, 'node_modules', installed);
  if (existsSync(folder)) return folder;
  const mend = IS_PLATFORM_CHECKOUT ? 'Run "npm run build".' : 'Install all of the tarballs together.';
  throw new Error(`${folder} is missing. ${mend}`);
}

export function builtToolIds(): string[] {
  const ids = existsSync(distPath('remotes')) ? readdirSync(distPath('remotes')) : [];
  return ids.filter((id) => existsSync(distPath('remotes', id, RELEASE_FILE)));
}

/** The folder of a tool's last build. */
export function lastBuild(toolId: string): string {
  const ids = builtToolIds();
  if (!ids.includes(toolId)) throw new Error(`There is no tool "${toolId}". The tools are: ${ids.join(', ')}.`);
  return distPath('remotes', toolId);
}

export function releaseIn(folder: string): BuiltRelease {
  return builtReleaseSchema.parse(readJson(join(folder, RELEASE_FILE)));
}

export function builtWorkerUrl(): string {
  return (readJson(join(platformFolder('vision'), 'manifest.json')) as { worker: string }).worker;
}
