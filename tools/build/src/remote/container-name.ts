import type { Manifest } from '@faceaura/api-schema';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A global name that no other release shares, so that two can load in one page. It comes from the
 * manifest and the sources rather than from the clock, so the same sources build to the same bytes.
 */
export function containerName(root: string, manifest: Manifest): string {
  const sources = readdirSync(join(root, 'src'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^\.|\.test\./.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const hash = createHash('sha256').update(JSON.stringify(manifest));
  for (const file of sources) hash.update(readFileSync(file));
  return `faceaura_${manifest.id.replaceAll('-', '_')}_${hash.digest('hex').slice(0, 10)}`;
}
