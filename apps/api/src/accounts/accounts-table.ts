import type { Database } from '../database/database';

declare global {
  interface Tables {
    /** The id is Supabase's. Every row tied to a user references this table `on delete cascade`. */
    accounts: { id: string };
  }
}

/** Call before writing a row that references the account. */
export async function ensureAccount(db: Database, id: string): Promise<void> {
  await db
    .insertInto('accounts')
    .values({ id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function deleteAccountRows(db: Database, id: string): Promise<void> {
  await db.deleteFrom('accounts').where('id', '=', id).execute();
}
