import type { Database } from '../database/database';

/** How many scans have ended in a report, over the days that are kept. Visitors who opt out are not in it. */
export async function countReportsShown(db: Database): Promise<number> {
  const { total } = await db
    .selectFrom('daily_totals')
    .select(({ fn }) => fn.sum<number | null>('count').as('total'))
    .where((row) => row.and({ kind: 'outcome', name: 'reported' }))
    .executeTakeFirstOrThrow();
  return total ?? 0;
}
