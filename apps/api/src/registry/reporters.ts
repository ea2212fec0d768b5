import { sql } from 'kysely';
import type { Database } from '../database/database';
import type { ReleaseKey } from './tool-store';

/** How long a load counts, and so how long its address must be remembered. */
export const RECENT_DAYS = 7;
/**
 * About 4,000 IPv4 addresses share each code, so it names none of them even to someone who has the site's keys.
 * Two visitors who share one count as one, which lowers the counts a little and leaves the failure rate as it is.
 */
const CODES = 2 ** 20;

/** Each has a range of codes to itself. An address has the same place in all, so three codes tell no more than one. */
const NEWS = ['load', 'run', 'fault'] as const;

/** Remembers that an address has reported this of a release, and says whether it is the first time. */
export async function isNewReporter(
  db: Database,
  key: ReleaseKey,
  addressKey: string,
  news: (typeof NEWS)[number],
): Promise<boolean> {
  const code = NEWS.indexOf(news) * CODES + (Buffer.from(addressKey, 'base64url').readUInt32BE() % CODES);
  const added = await db
    .insertInto('release_reporters')
    .values({ ...key, code })
    .onConflict((conflict) => conflict.doNothing())
    .returning('code')
    .executeTakeFirst();
  return added !== undefined;
}

/** For a release that starts as a canary, and is judged afresh. */
export async function forgetReportersOf(db: Database, toolId: string, hash: string): Promise<void> {
  await db.deleteFrom('release_reporters').where('tool_id', '=', toolId).where('hash', '=', hash).execute();
}

/** A canary's are kept while it runs: its counts have no time limit, so one patient address could add up. */
export async function forgetOldReporters(db: Database): Promise<void> {
  await db
    .deleteFrom('release_reporters')
    .using('tools')
    .whereRef('tools.id', '=', 'release_reporters.tool_id')
    .where('day', '<=', sql<string>`current_date - ${sql.lit(RECENT_DAYS)}`)
    .where('hash', 'is distinct from', sql<string>`rollout -> 'canary' ->> 'hash'`)
    .execute();
}
