import type { AuditEntry } from '@faceaura/api-schema';
import { ensureAccount } from '../accounts/accounts-table';
import type { Database } from '../database/database';

const PAGE_SIZE = 50;
const ACCOUNT_NAME_LENGTH = 8;

export type Actor =
  { kind: 'token'; name: string } | { kind: 'admin'; accountId: string } | { kind: 'operator' | 'platform' };

export type Deed = Pick<AuditEntry, 'tool' | 'action' | 'version' | 'percent' | 'evidence'>;

/** Call it in the transaction of the change, so that neither can exist without the other. */
export async function audit(db: Database, actor: Actor, { tool, action, ...details }: Deed): Promise<void> {
  if (actor.kind === 'admin') await ensureAccount(db, actor.accountId);
  await db
    .insertInto('audit_log')
    .values({
      tool_id: tool,
      action,
      actor: actor.kind,
      token_name: actor.kind === 'token' ? actor.name : null,
      account_id: actor.kind === 'admin' ? actor.accountId : null,
      details: JSON.stringify(details),
    })
    .execute();
}

/** A page of the log, newest first. `before` is the id of the last entry of the previous page. */
export async function readAuditLog(db: Database, before?: number): Promise<{ entries: AuditEntry[]; more: boolean }> {
  const newestFirst = db.selectFrom('audit_log').selectAll().orderBy('id', 'desc');
  const rows = await (before ? newestFirst.where('id', '<', before) : newestFirst).limit(PAGE_SIZE + 1).execute();
  const entries = rows.slice(0, PAGE_SIZE).map((row) => ({
    id: row.id,
    at: row.at.toISOString(),
    tool: row.tool_id,
    action: row.action,
    actor: row.actor,
    actorName: row.token_name ?? row.account_id?.slice(0, ACCOUNT_NAME_LENGTH),
    ...row.details,
  }));
  return { entries, more: rows.length > PAGE_SIZE };
}
