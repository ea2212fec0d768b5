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
export function packageJson(teamPackage: TeamPackage, imports: string[]): object {
  const { name, description, alsoNeeds = [], peers = {}, fields } = teamPackage;
  const needed = [...new Set([...imports.filter((one) => !isBuiltin(one)).map(packageOf), ...alsoNeeds])].sort();
  const [ours, theirs] = [true, false].map((isOurs) => needed.filter((one) => one.startsWith('@faceaura/') === isOurs));
  const allPeers = { ...Object.fromEntries(ours.map((one) => [one, `^${PACKAGE_VERSION}`])), ...peers };
  return {
    name: `@faceaura/${name}`,
    version: PACKAGE_VERSION,
    description,
    license: workspace.license,
    type: 'module',
    engines: workspace.engines,
    ...fields,
    dependencies: Object.fromEntries(theirs.filter((one) => !(one in peers)).map((one) => [one, pinnedVersion(one)])),
    // Optional, so that npm installs none by itself, and never looks for our names in a public registry.
    peerDependencies: allPeers,
    peerDependenciesMeta: Object.fromEntries(Object.keys(allPeers).map((one) => [one, { optional: true }])),
  };
}
