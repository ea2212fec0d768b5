import { ensureAccount } from '../accounts/accounts-table';
import { addDays } from '../calendar/days';
import type { Database } from '../database/database';
import { currentDay, type QuotaDay } from './quota-day';

declare global {
  interface Tables {
    /** Each account's latest day with a scan. */
    quota_days: QuotaDay & { account_id: string };
    /** Random ids that let a repeated call count once. Which tool was used is not kept. */
    counted_scans: { account_id: string; scan_id: string; day: string };
  }
}

interface Visitor {
  accountId: string;
  timeZone: string;
  now: Date;
}

export async function readDay(db: Database, { accountId, timeZone, now }: Visitor): Promise<QuotaDay> {
  const last = await db
    .selectFrom('quota_days')
    .select(['day', 'ends_at', 'used'])
    .where('account_id', '=', accountId)
    .executeTakeFirst();
  return currentDay(last, now, timeZone);
}

export function countScan(
  database: Database,
  scan: Visitor & { scanId: string; limit: number },
): Promise<{ isGranted: boolean; today: QuotaDay }> {
  const { accountId: account_id, scanId: scan_id, limit } = scan;
  return database.transaction().execute(async (db) => {
    await ensureAccount(db, account_id);
    // One account's scans queue here, from every process.
    await db.selectFrom('accounts').select('id').where('id', '=', account_id).forNoKeyUpdate().execute();

    const before = await readDay(db, scan);
    const isRepeat = await db
      .selectFrom('counted_scans')
      .select('scan_id')
      .where((row) => row.and({ account_id, scan_id }))
      .executeTakeFirst();
    if (isRepeat || before.used >= limit) return { isGranted: Boolean(isRepeat), today: before };

    const today = { ...before, used: before.used + 1 };
    await db
      .insertInto('quota_days')
      .values({ account_id, ...today })
      .onConflict((conflict) => conflict.column('account_id').doUpdateSet(today))
      .execute();
    await db.insertInto('counted_scans').values({ account_id, scan_id, day: today.day }).execute();
    // Yesterday's ids stay, for a call repeated across midnight.
    await db
      .deleteFrom('counted_scans')
      .where('account_id', '=', account_id)
      .where('day', '<', addDays(today.day, -1))
      .execute();
    return { isGranted: true, today };
  });
}
