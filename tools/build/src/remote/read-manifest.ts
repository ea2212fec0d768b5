import { manifestSchema, type Manifest } from '@faceaura/api-schema';
import { join } from 'node:path';
import { readJson } from './read-json';

const MANIFEST_FILE = 'manifest.json';

/** The remote's manifest. `version` replaces the one in the file. */
export function readManifest(root: string, version?: string): Manifest {
  const file = join(root, MANIFEST_FILE);
  const result = manifestSchema.safeParse({ ...(readJson(file) as object), ...(version && { version }) });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `  ${path.join('.')}: ${message}`);
  throw new Error([`${file} is not a valid manifest:`, ...faults].join('\n'));
}
