import { z } from 'zod';
import { manifestSchema } from './manifest';
import { releaseSchema } from './release';

export const registryQuerySchema = z.object({
  bucket: z.coerce.number().int().min(0).max(99).optional(),
});

export const registryToolSchema = manifestSchema.extend(releaseSchema.shape).extend({
  /** The release to load if this one fails. */
  fallback: releaseSchema.optional(),
});

export type RegistryTool = z.infer<typeof registryToolSchema>;

/** The answer of `GET /api/registry`: the enabled tools, in menu order. */
export const registrySchema = z.object({ tools: z.array(registryToolSchema) });

export type Registry = z.infer<typeof registrySchema>;
