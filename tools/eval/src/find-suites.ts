import { WORKSPACE } from '@faceaura/build';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Suite } from './suite';

/** Each team keeps its evaluation beside its code, so the list is found and not kept. */
export async function findSuites(): Promise<Suite[]> {
  const files = ['apps/remotes', 'libs']
    .flatMap((parent) => readdirSync(join(WORKSPACE, parent)).map((project) => join(WORKSPACE, parent, project)))
    .map((project) => join(project, 'accuracy/suite.ts'))
    .filter((file) => existsSync(file));
  const suites: Suite[] = await Promise.all(
    files.map(async (file) => (await import(pathToFileURL(file).href)).default),
  );
  return suites.sort((a, b) => a.position - b.position);
}
