import { ENTRY_FILE } from '@faceaura/api-schema';
import type { Database } from '../database/database';
import { matchesIntegrity } from './integrity';
import { loadable, readReleaseFile, type StoredRelease } from './tool-store';

const TIMEOUT_MS = 3000;

async function entryBytes(
  db: Database,
  release: StoredRelease,
  origins: readonly string[],
): Promise<Buffer | undefined> {
  const { built, url } = release;
  if (!url) return readReleaseFile(db, { toolId: built.manifest.id, hash: built.hash, path: ENTRY_FILE });
  if (!origins.includes(new URL(url).origin)) return undefined;
  // No redirects: this server asks only the origins that its operator has allowed.
  const response = await fetch(loadable(release).entry, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  return Buffer.from(await response.arrayBuffer());
}

/** Whether the release's entry can be had, with the bytes that it was published with. */
export async function isReachable(db: Database, release: StoredRelease, origins: readonly string[]): Promise<boolean> {
  const bytes = await entryBytes(db, release, origins).catch(() => undefined);
  return bytes !== undefined && matchesIntegrity(bytes, release.built.integrity[ENTRY_FILE]);
}
