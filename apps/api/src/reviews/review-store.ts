import type { Language, Review, ReviewStatus, ToolRating } from '@faceaura/api-schema';
import { sql, type ExpressionBuilder, type Expression, type Generated, type SqlBool } from 'kysely';
import { randomUUID } from 'node:crypto';
import { ensureAccount } from '../accounts/accounts-table';
import type { Database } from '../database/database';

declare global {
  interface Tables {
    /** A row has an account or a browser, never both. `status` is null while `comment` is empty. */
    reviews: {
      id: string;
      tool: string;
      account_id: string | null;
      browser_hash: string | null;
      stars: number;
      comment: string;
      language: Language;
      status: ReviewStatus | null;
      updated_at: Generated<Date>;
    };
  }
}

/** Someone signed in may also have rated as a guest, from the same browser. */
export interface Author {
  accountId?: string;
  browserHash?: string;
}

const COMMENTS_PER_TOOL = 6;
const PUBLIC_COLUMNS = ['tool', 'stars', 'comment', 'language'] as const;

function writtenBy({
  accountId,
  browserHash,
}: Author): (eb: ExpressionBuilder<Tables, 'reviews'>) => Expression<SqlBool> {
  return (eb) =>
    // In SQL nothing equals null, so a missing half matches no row.
    eb.or([eb('account_id', '=', accountId ?? null), eb('browser_hash', '=', browserHash ?? null)]);
}

/** Adds the author's review of a tool, or replaces it. */
export async function saveReview(db: Database, { accountId, browserHash }: Author, review: Review): Promise<void> {
  const id = randomUUID();
  const status = review.comment ? 'pending' : null;
  const isSameComment = sql`reviews.comment = excluded.comment`;
  await db.transaction().execute(async (trx) => {
    if (accountId) {
      await ensureAccount(trx, accountId);
      await removeReview(trx, { browserHash }, review.tool);
    }
    await trx
      .insertInto('reviews')
      .values({ ...review, id, status, ...(accountId ? { account_id: accountId } : { browser_hash: browserHash }) })
      .onConflict((conflict) =>
        conflict.columns([accountId ? 'account_id' : 'browser_hash', 'tool']).doUpdateSet({
          stars: review.stars,
          comment: review.comment,
          id: sql`case when ${isSameComment} then reviews.id else excluded.id end`,
          status: sql`case when ${isSameComment} then reviews.status else excluded.status end`,
          language: sql`case when ${isSameComment} then reviews.language else excluded.language end`,
          updated_at: sql`now()`,
        }),
      )
      .execute();
  });
}

export async function removeReview(db: Database, author: Author, tool: string): Promise<void> {
  await db.deleteFrom('reviews').where('tool', '=', tool).where(writtenBy(author)).execute();
}

export function readOwnReviews(db: Database, author: Author): Promise<Review[]> {
  return db
    .selectFrom('reviews')
    .select(PUBLIC_COLUMNS)
    .where(writtenBy(author))
    .orderBy('updated_at', 'desc')
    .execute();
}

export function readRatings(db: Database): Promise<ToolRating[]> {
  return db
    .selectFrom('reviews')
    .select(({ fn }) => ['tool', fn.avg<number>('stars').as('average'), fn.countAll<number>().as('count')])
    .groupBy('tool')
    .orderBy('tool')
    .execute();
}

/** One tool's latest approved comments, or without a tool the latest in each language. Stars play no part in the choice. */
export function readApproved(db: Database, tool?: string): Promise<Review[]> {
  const approved = db.selectFrom('reviews').select(PUBLIC_COLUMNS).where('status', '=', 'approved');
  const chosen = tool
    ? approved.where('tool', '=', tool).limit(COMMENTS_PER_TOOL)
    : approved.distinctOn('language').orderBy('language');
  return chosen.orderBy('updated_at', 'desc').execute();
}
