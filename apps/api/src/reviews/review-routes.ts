import {
  BROWSER_ID_HEADER,
  newReviewSchema,
  reviewSchema,
  reviewSummarySchema,
  toolIdSchema,
} from '@faceaura/api-schema';
import type { FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Database } from '../database/database';
import type { App } from '../http/create-app';
import { HttpError } from '../http/http-error';
import { readApproved, readOwnReviews, readRatings, removeReview, saveReview, type Author } from './review-store';

/** Per address. Enough to rate every tool and think again, and too few to swing an average quickly. */
const WRITE_LIMIT = { max: 30, timeWindow: '1 hour' };

const toolSchema = z.object({ tool: toolIdSchema });

function authorOf({ user, headers }: FastifyRequest): Author {
  const browserId = z.uuid().safeParse(headers[BROWSER_ID_HEADER]).data;
  if (!user && !browserId) throw new HttpError(400, `Sign in, or send a UUID in the ${BROWSER_ID_HEADER} header.`);
  // The id lets its holder change a rating, so only its hash is kept.
  const browserHash = browserId && createHash('sha256').update(browserId.toLowerCase()).digest('hex');
  return { accountId: user?.id, browserHash };
}

export function reviewRoutes(app: App, db: Database, enabledTools: () => Promise<{ id: string }[]>): void {
  const writing = { user: 'optional', rateLimit: WRITE_LIMIT } as const;

  app.get(
    '/api/reviews',
    { schema: { querystring: toolSchema.partial(), response: { 200: reviewSummarySchema } } },
    async ({ query }) => ({ ratings: await readRatings(db), reviews: await readApproved(db, query.tool) }),
  );

  app.get(
    '/api/reviews/mine',
    { config: { user: 'optional' }, schema: { response: { 200: z.array(reviewSchema) } } },
    (request) => readOwnReviews(db, authorOf(request)),
  );

  app.post(
    '/api/reviews',
    { config: writing, schema: { body: newReviewSchema, response: { 200: reviewSchema } } },
    async (request) => {
      const author = authorOf(request);
      const { tool } = request.body;
      if (!(await enabledTools()).some(({ id }) => id === tool))
        throw new HttpError(404, `There is no tool "${tool}".`);
      await saveReview(db, author, request.body);
      return request.body;
    },
  );

  app.delete('/api/reviews/mine/:tool', { config: writing, schema: { params: toolSchema } }, async (request) => {
    await removeReview(db, authorOf(request), request.params.tool);
    return { message: 'Rating removed' };
  });
}
