import { z } from 'zod';

const stateSchema = z.enum(['up', 'down']);

/** The answer of `GET /api/health/services`, which anyone may ask for. */
export const serviceHealthSchema = z.object({ api: stateSchema, database: stateSchema, auth: stateSchema });

export type ServiceHealth = z.infer<typeof serviceHealthSchema>;
