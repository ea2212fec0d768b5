// During an upgrade a page of one build asks a server of another for its files, and so does a tab that outlives it.
import { sql, type Generated } from 'kysely';
import { LRUCache } from 'lru-cache';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import type { Database } from '../database/database';
import type { App } from '../http/create-app';
import type { StoredFile } from './send-file';

declare global {
  interface Tables {
    /** The files of every build that has run lately. `last_day` is when a copy that has the file last said so. */
    site_files: { path: string; bytes: Buffer; is_brotli: boolean; last_day: Generated<string> };
  }
}

/** How long a build's files outlive its last copy. */
const KEPT_DAYS = 30;
const RENEW_EVERY_MS = 3_600_000;
const CACHE_BYTES = 64_000_000;

export type FindSiteFile = (path: string) => Promise<StoredFile | undefined>;

/** By the path that it is shared under, each file in these folders. */
function filesIn(folders: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(folders).flatMap(([prefix, folder]) =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
        .map((entry) => join(entry.parentPath, entry.name))
        .map((file) => [prefix + relative(folder, file).replaceAll(sep, '/'), file] as const),
    ),
  );
}

async function renew(db: Database, files: Map<string, string>): Promise<void> {
  // One statement for each file: copies that start together would lock the rows of one statement in different orders.
  for (const [path, file] of files) {
    const { numUpdatedRows } = await db
      .updateTable('site_files')
      .set('last_day', sql<string>`current_date`)
      .where('path', '=', path)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) continue;
    const isBrotli = existsSync(`${file}.br`);
    await db
      .insertInto('site_files')
      .values({ path, bytes: await readFile(isBrotli ? `${file}.br` : file), is_brotli: isBrotli })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await db
    .deleteFrom('site_files')
    .where('last_day', '<', sql<string>`current_date - ${sql.lit(KEPT_DAYS)}`)
    .execute();
}

/** Puts this build's files in the database before it serves a page, and gives a way to find any other build's. */
export async function shareSiteFiles(app: App, db: Database, folders: Record<string, string>): Promise<FindSiteFile> {
  const files = filesIn(folders);
  await renew(db, files);
  const timer = setInterval(
    () => renew(db, files).catch((err) => app.log.warn({ err }, 'could not renew the site’s files')),
    RENEW_EVERY_MS,
  ).unref();
  app.addHook('onClose', async () => clearInterval(timer));

  const cache = new LRUCache<string, StoredFile>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ plain, brotli }) => plain.length + (brotli?.length ?? 0) + 1,
    ignoreFetchAbort: true,
    async fetchMethod(path) {
      const row = await db.selectFrom('site_files').selectAll().where('path', '=', path).executeTakeFirst();
      if (!row?.is_brotli) return row && { plain: row.bytes };
      return { plain: await promisify(brotliDecompress)(row.bytes), brotli: row.bytes };
    },
  });
  return (path) => cache.fetch(path);
}
