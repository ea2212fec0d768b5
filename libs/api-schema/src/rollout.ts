import { z } from 'zod';
import { toolIdSchema, versionSchema } from '@faceaura/contract';
import { sourceMapsSchema } from './crashes';
import { builtReleaseSchema } from './release';

export const MAX_RELEASE_BYTES = 5_000_000;
export const MAX_MAPS_BYTES = 3_000_000;

/** The body of `POST /api/tools/:toolId/releases`: the files in base64, or the folder where they are hosted. */
export const publishSchema = z
  .object({
    release: builtReleaseSchema,
    files: z.record(z.string(), z.base64()).optional(),
    url: z.url({ protocol: /^https?$/ }).optional(),
    maps: sourceMapsSchema.optional(),
  })
  .refine(({ files, url }) => Boolean(files) !== Boolean(url), 'must have either files or url');

export type Publication = z.infer<typeof publishSchema>;

/** The body of every change. `expect` is the `state` that the caller saw; the change is refused if that has moved. */
export const changeSchema = z.object({ expect: z.string().max(64).optional() });

export const promoteSchema = changeSchema.extend({
  version: versionSchema,
  percent: z.number().int().min(1).max(100).default(100),
});

export const revokeSchema = changeSchema.extend({ version: versionSchema });

export const PREVIEW_HOURS = { usual: 24, most: 168 };

/** The body of `POST /api/tools/:toolId/previews`. */
export const previewRequestSchema = z.object({
  version: versionSchema,
  hours: z.number().int().min(1).max(PREVIEW_HOURS.most).default(PREVIEW_HOURS.usual),
});

/** Its answer. `path` is the link without the site's origin. */
export const previewSchema = z.object({ path: z.string(), expiresAt: z.string() });

export type Preview = z.infer<typeof previewSchema>;

export const releaseStatusSchema = z.object({
  version: versionSchema,
  hash: z.string(),
  owner: z.string(),
  /** `bundled` came with the server, `uploaded` lies in the database, `hosted` lies on another origin. */
  source: z.enum(['bundled', 'uploaded', 'hosted']),
  entry: z.string(),
  publishedAt: z.string(),
  /** The share of browsers that get it. */
  percent: z.number(),
  role: z.enum(['stable', 'canary', 'fallback', 'idle']),
  /** A revoked release is idle for good. */
  revoked: z.boolean(),
  /** The addresses that tried to load it in the last seven days. */
  loads: z.number(),
  failures: z.number(),
  meanLoadMs: z.number().optional(),
  /** The addresses at which it ran in those days, and those of them at which it threw. */
  runs: z.number(),
  faults: z.number(),
});

export type ReleaseStatus = z.infer<typeof releaseStatusSchema>;

/** The answer of `GET /api/tools/:toolId`, and of every change. */
export const toolStatusSchema = z.object({
  id: toolIdSchema,
  enabled: z.boolean(),
  /** Names what is served, and to whom. */
  state: z.string(),
  /** Newest first. */
  releases: z.array(releaseStatusSchema),
});

export type ToolStatus = z.infer<typeof toolStatusSchema>;

export const KEPT_RELEASES = 5;

/** The body of `POST /api/tools/:toolId/prune`. */
export const pruneSchema = z.object({
  keep: z.number().int().min(0).default(KEPT_RELEASES),
  dryRun: z.boolean().default(false),
});

/** Its answer: the versions whose files are gone, or would be. */
export const prunedSchema = z.object({ versions: z.array(versionSchema) });

export const auditEntrySchema = z.object({
  id: z.number(),
  at: z.string(),
  tool: z.string(),
  /** `revoke` is the end of a tool's tokens. */
  action: z.enum([
    'seed',
    'publish',
    'preview',
    'promote',
    'rollback',
    'withdraw',
    'revoke-release',
    'prune',
    'disable',
    'enable',
    'token',
    'revoke',
  ]),
  /** `operator` is the admin command line; `platform` is the server by itself. */
  actor: z.enum(['token', 'admin', 'operator', 'platform']),
  /** The start of the token's SHA-256, or of the admin's account id for as long as the account exists. */
  actorName: z.string().optional(),
  version: z.string().optional(),
  percent: z.number().optional(),
  /** For a withdrawal, the counts that caused it: of loads, or of runs if `of` says so. */
  evidence: z.object({ failures: z.number(), loads: z.number(), of: z.literal('runs').optional() }).optional(),
});

export type AuditEntry = z.infer<typeof auditEntrySchema>;

/** The answer of `GET /api/admin/audit?before=<id>`: a page of entries, newest first. */
export const auditLogSchema = z.object({ entries: z.array(auditEntrySchema), more: z.boolean() });

export type AuditLog = z.infer<typeof auditLogSchema>;

/** The answer of `GET /api/admin/tools`. `unreachable` holds the hashes of served releases whose entry fails. */
export const toolsHealthSchema = z.object({
  tools: z.array(toolStatusSchema.extend({ unreachable: z.array(z.string()) })),
});

export type ToolsHealth = z.infer<typeof toolsHealthSchema>;
