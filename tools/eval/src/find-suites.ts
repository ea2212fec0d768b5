import { WORKSPACE } from '@faceaura/build';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Suite } from './suite';

const SUITE_FILE = 'accuracy/suite.ts';

/** `project` is the folder that it came from. */
export type FoundSuite = Suite & { project: string };

export async function loadSuite(project: string): Promise<FoundSuite> {
  const file = join(project, SUITE_FILE);
  if (!existsSync(file)) throw new Error(`There is no accuracy suite in ${file}.`);
  const { default: suite } = await import(pathToFileURL(file).href);
  return { ...suite, project };
}

/** Each team keeps its evaluation beside its code, so the list is found and not kept. */
export async function findSuites(): Promise<FoundSuite[]> {
  const projects = ['apps/remotes', 'libs']
    .flatMap((parent) => readdirSync(join(WORKSPACE, parent)).map((project) => join(WORKSPACE, parent, project)))
    .filter((project) => existsSync(join(project, SUITE_FILE)));
  const suites = await Promise.all(projects.map(loadSuite));
  return suites.sort((a, b) => a.position - b.position);
}
