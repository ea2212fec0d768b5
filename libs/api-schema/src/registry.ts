import { z } from 'zod';
import { manifestSchema, versionSchema } from '@faceaura/contract';
import { releaseSchema } from './release';

export const registryQuerySchema = z.object({
  bucket: z.coerce.number().int().min(0).max(99).optional(),
  /** What the asking page implements. During an upgrade it is not always this server's. */
  contract: versionSchema.optional(),
});

export const registryToolSchema = manifestSchema.extend(releaseSchema.shape).extend({
  /** The release to load if this one fails. */
  fallback: releaseSchema.optional(),
  isCanary: z.literal(true).optional(),
});

export type RegistryTool = z.infer<typeof registryToolSchema>;

/** The answer of `GET /api/registry`. An empty `paused` or `revoked` is left out. */
export const registrySchema = z.object({
  /** The enabled tools, in menu order. */
  tools: z.array(registryToolSchema),
  /** The ids of the tools that have been on the site, and are not now. */
  paused: z.array(z.string()).optional(),
  /** The `releaseKey` of each release that must never run again. */
  revoked: z.array(z.string()).optional(),
});

export type Registry = z.infer<typeof registrySchema>;
