import { sql } from 'kysely';
import type { Database } from '../database/database';
import { audit } from './audit-log';
import { clearlyWorseAt, NO_COUNTS, rateOf, type Counts } from './failure-rates';
import { RECENT_DAYS } from './reporters';
import { changeTool, readReleases, type ReleaseKey } from './tool-store';

export interface RecentLoads extends Counts {
  totalMs: number;
}

export type RecentLoadsOf = (toolId: string, hash: string | undefined) => RecentLoads;

/** What browsers reported of each release in the last seven days. */
export async function readRecentLoads(db: Database): Promise<RecentLoadsOf> {
  const rows = await db
    .selectFrom('release_loads')
    .select(({ fn }) => [
      'tool_id',
      'hash',
      fn.sum<number>('loads').as('loads'),
      fn.sum<number>('failures').as('failures'),
      fn.sum<number>('runs').as('runs'),
      fn.sum<number>('faults').as('faults'),
      fn.sum<number>('total_ms').as('totalMs'),
    ])
    .where('day', '>', sql<string>`current_date - ${sql.lit(RECENT_DAYS)}`)
    .groupBy(['tool_id', 'hash'])
    .execute();
  return (toolId, hash) =>
    rows.find((row) => row.tool_id === toolId && row.hash === hash) ?? { ...NO_COUNTS, totalMs: 0 };
}

/** Adds to the day's totals. The caller has made sure that the release exists. */
export async function addCounts(db: Database, key: ReleaseKey, { totalMs, ...added }: RecentLoads): Promise<void> {
  await db
    .insertInto('release_loads')
    .values({ ...key, ...added, total_ms: totalMs })
    .onConflict((conflict) =>
      conflict.columns(['day', 'tool_id', 'hash']).doUpdateSet((row) => ({
        loads: row('release_loads.loads', '+', added.loads),
        failures: row('release_loads.failures', '+', added.failures),
        runs: row('release_loads.runs', '+', added.runs),
        faults: row('release_loads.faults', '+', added.faults),
        total_ms: row('release_loads.total_ms', '+', totalMs),
      })),
    )
    .execute();
}

/** Adds to the canary's counts, and withdraws it if it is now clearly worse than the stable release. Says if it did. */
export async function judgeCanary(db: Database, { tool_id: tool, hash }: ReleaseKey, added: Counts): Promise<boolean> {
  let isWithdrawn = false;
  await changeTool(db, tool, async (rollout, transaction) => {
    const { canary, stable } = rollout;
    if (canary?.hash !== hash) return rollout;
    const sum = (name: keyof Counts): number => (canary[name] ?? 0) + added[name];
    const counts = { loads: sum('loads'), failures: sum('failures'), runs: sum('runs'), faults: sum('faults') };
    const hasFailed = added.failures + added.faults > 0;
    const kind = hasFailed && clearlyWorseAt(counts, (await readRecentLoads(transaction))(tool, stable));
    if (!kind) return { ...rollout, canary: { ...canary, ...counts } };

    isWithdrawn = true;
    const { tries, failed } = rateOf(counts, kind);
    const evidence = { loads: tries, failures: failed, of: kind === 'runs' ? kind : undefined };
    const version = (await readReleases(transaction, tool)).find(({ built }) => built.hash === hash)?.built.manifest
      .version;
    await audit(transaction, { kind: 'platform' }, { tool, action: 'withdraw', version, evidence });
    return { ...rollout, canary: undefined };
  });
  return isWithdrawn;
}
