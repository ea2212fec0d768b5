import { CONTRACT_VERSION, type Manifest } from '@faceaura/api-schema';
import semver from 'semver';
import type { Fault } from './fault';

export function checkManifest({ id, contract, needs }: Manifest, toolId: string): Fault[] {
  const faults: Fault[] = [];
  if (id !== toolId) {
    faults.push({ problem: `The id is "${id}", and the folder is "${toolId}".`, mend: 'Give both the same name.' });
  }
  if (!semver.satisfies(CONTRACT_VERSION, contract)) {
    faults.push({
      problem: `The contract range "${contract}" leaves out ${CONTRACT_VERSION}, which this SDK implements.`,
      mend: `Set "contract" to "^${CONTRACT_VERSION}".`,
    });
  }
  if (needs.includes('pose') && needs.length > 1) {
    faults.push({
      problem: 'A scan reads a face or a body, and "needs" names both.',
      mend: 'Keep "pose" alone, or leave it out.',
    });
  }
  return faults;
}
