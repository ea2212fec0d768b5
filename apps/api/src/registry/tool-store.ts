import { releaseFolder, toRelease, type BuiltRelease, type Release, type ReleaseStatus } from '@faceaura/api-schema';
import type { Database } from '../database/database';
import { HttpError } from '../http/http-error';
import type { NewRelease } from './check-publication';
import { NEW_ROLLOUT, type Rollout } from './rollout';

export interface StoredRelease {
  built: BuiltRelease;
  source: ReleaseStatus['source'];
  url: string | null;
  published_at: Date;
  pruned: boolean;
}

export type ReleaseKey = Pick<Tables['release_maps'], 'tool_id' | 'hash'>;

export function loadable({ built, url }: StoredRelease): Release {
  return toRelease(built, url ?? releaseFolder(built.manifest.id, built.hash));
}

function unknownTool(toolId: string): HttpError {
  return new HttpError(404, `No release of ${toolId} has been published.`);
}

/** Newest first. */
export function readReleases(db: Database, toolId: string): Promise<StoredRelease[]> {
  return db.selectFrom('releases').selectAll().where('tool_id', '=', toolId).orderBy('position', 'desc').execute();
}

/** A server upgrade may bundle new bytes under an old version; the version then means the newest. */
export function withVersion(releases: readonly StoredRelease[], version: string): StoredRelease | undefined {
  return releases.find(({ built }) => built.manifest.version === version);
}

export async function ensureTool(db: Database, id: string): Promise<void> {
  await db
    .insertInto('tools')
    .values({ id, rollout: JSON.stringify(NEW_ROLLOUT) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Runs `change` in a transaction that holds the tool's row, and saves the rollout that it returns. */
export function changeTool(
  db: Database,
  toolId: string,
  change: (rollout: Rollout, transaction: Database) => Promise<Rollout>,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const tool = transaction.selectFrom('tools').select('rollout').where('id', '=', toolId);
    const { rollout } = await tool.forUpdate().executeTakeFirstOrThrow(() => unknownTool(toolId));
    const changed = await change(rollout, transaction);
    if (changed === rollout) return;
    await transaction.updateTable('tools').set('rollout', JSON.stringify(changed)).where('id', '=', toolId).execute();
  });
}

/** Adds a release, or gives a pruned one its files back. */
export async function insertRelease(
  transaction: Database,
  { built, files, url, maps }: NewRelease,
  source: StoredRelease['source'],
): Promise<void> {
  const key = { tool_id: built.manifest.id, hash: built.hash };
  await transaction
    .insertInto('releases')
    .values({ ...key, built: JSON.stringify(built), source, url })
    .onConflict((conflict) => conflict.columns(['tool_id', 'hash']).doUpdateSet({ pruned: false }))
    .execute();
  for (const [path, bytes] of files) {
    await transaction
      .insertInto('release_files')
      .values({ ...key, path, bytes })
      .execute();
  }
  if (!maps) return;
  await transaction
    .insertInto('release_maps')
    .values({ ...key, maps })
    .execute();
}

export interface FileKey {
  toolId: string;
  hash: string;
  path: string;
}

export async function readReleaseFile(db: Database, { toolId, hash, path }: FileKey): Promise<Buffer | undefined> {
  const row = await db
    .selectFrom('release_files')
    .select('bytes')
    .where((where) => where.and({ tool_id: toolId, hash, path }))
    .executeTakeFirst();
  return row?.bytes;
}
