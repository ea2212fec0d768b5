import { z } from 'zod';
import { toolIdSchema, versionSchema } from '@faceaura/contract';
import { CRASH_STAGES, ERROR_TYPES, MOST_FRAMES } from './crash-kinds';
import { releaseHashSchema } from './release';

const MOST_RUNS = 50;

/** Both count from 1, as in a stack trace. */
const position = z.number().int().min(1).max(100_000_000);
const frameSchema = z.strictObject({ file: z.string().max(200), line: position, column: position });

export type Frame = z.infer<typeof frameSchema>;

/** It has no message, since a message may hold a measurement. The frames lie in the release's own files. */
export const crashSchema = z.strictObject({
  stage: z.enum(CRASH_STAGES),
  type: z.enum(ERROR_TYPES),
  frames: z.array(frameSchema).max(MOST_FRAMES),
});

export type Crash = z.infer<typeof crashSchema>;

const reportedRelease = { tool: toolIdSchema, hash: releaseHashSchema, crash: crashSchema.optional() };

/** The body of `POST /api/registry/loads`. It says nothing about the visitor. */
export const loadReportSchema = z.strictObject({
  ...reportedRelease,
  loaded: z.boolean(),
  milliseconds: z.number().int().min(0).max(120_000),
});

export type LoadReport = z.infer<typeof loadReportSchema>;

/** The body of `POST /api/registry/runs`: the releases that have run in a tab, each with its first crash. */
export const runReportSchema = z.strictObject({ runs: z.array(z.strictObject(reportedRelease)).max(MOST_RUNS) });

export type RunReport = z.infer<typeof runReportSchema>;

/** A place in the source, with the code on that line; or in the built file, if the release has no source map. */
const placeSchema = z.object({ file: z.string(), line: z.number(), column: z.number(), code: z.string().optional() });

export type Place = z.infer<typeof placeSchema>;

const crashGroupSchema = z.object({
  version: versionSchema,
  hash: z.string(),
  stage: z.enum(CRASH_STAGES),
  type: z.enum(ERROR_TYPES),
  /** The first is where it was thrown. */
  frames: z.array(placeSchema),
  addresses: z.number(),
  lastDay: z.string(),
});

export type CrashGroup = z.infer<typeof crashGroupSchema>;

/** The answer of `GET /api/tools/:toolId/crashes`: the newest release first, and its most frequent crash first. */
export const crashListSchema = z.object({ crashes: z.array(crashGroupSchema) });

export type CrashList = z.infer<typeof crashListSchema>;

/** The content of `source-maps.json`: by built script, its source map. */
export const sourceMapsSchema = z.record(
  z.string().max(200),
  z.object({
    version: z.literal(3),
    sources: z.array(z.string()),
    sourcesContent: z.array(z.string().nullable()).optional(),
    mappings: z.string().regex(/^[A-Za-z0-9+/,;]*$/),
  }),
);

export type SourceMaps = z.infer<typeof sourceMapsSchema>;
