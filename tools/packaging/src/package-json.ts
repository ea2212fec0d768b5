import { WORKSPACE } from '@faceaura/build';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { PACKAGE_VERSION, type TeamPackage } from './team-packages';

const workspace = JSON.parse(readFileSync(join(WORKSPACE, 'package.json'), 'utf8'));
const versions: Record<string, string> = { ...workspace.dependencies, ...workspace.devDependencies };

function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

function pinnedVersion(name: string): string {
  if (!versions[name]) throw new Error(`${name} is imported by a packed lib, but is not in package.json.`);
  return versions[name];
}

/** The dependencies are whatever the bundles import, at the versions that the workspace tests with. */
export function packageJson({ name, description, alsoNeeds = [], fields }: TeamPackage, imports: string[]): object {
  const needed = [...new Set([...imports.filter((one) => !isBuiltin(one)).map(packageOf), ...alsoNeeds])].sort();
  const [ours, theirs] = [true, false].map((isOurs) => needed.filter((one) => one.startsWith('@faceaura/') === isOurs));
  return {
    name: `@faceaura/${name}`,
    version: PACKAGE_VERSION,
    description,
    license: workspace.license,
    type: 'module',
    engines: workspace.engines,
    ...fields,
    dependencies: Object.fromEntries(theirs.map((one) => [one, pinnedVersion(one)])),
    // Optional, so that npm never looks for these names in a public registry, where they are not ours.
    peerDependencies: Object.fromEntries(ours.map((one) => [one, `^${PACKAGE_VERSION}`])),
    peerDependenciesMeta: Object.fromEntries(ours.map((one) => [one, { optional: true }])),
  };
}
