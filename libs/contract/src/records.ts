// What is kept on the visitor's device. Check a record with `safeParse` and use the original, so that fields
// which a later release added stay in place.
import * as z from 'zod/mini';
import { LANGUAGES } from './languages';
import { size } from './point';
import { reportSchema } from './report';
import { scanSchema } from './scan';

/** In ISO 8601. */
const moment = z.string().check(z.refine((value) => !Number.isNaN(Date.parse(value))));
const versioned = { version: z.literal(1), id: z.string().check(z.minLength(1)) };
const options = z.readonly(z.record(z.string(), z.optional(z.union([z.string(), z.number(), z.boolean()]))));
const storedTexts = z.partialRecord(z.enum(LANGUAGES), z.record(z.string(), z.string()));

const storedResult = z.object({
  ...versioned,
  createdAt: moment,
  options,
  report: reportSchema,
  texts: storedTexts,
});

export const resultRecordSchema = z.object({
  ...versioned,
  result: storedResult,
  photoId: z.optional(z.string()),
  /** True once its free retake is used, and for a result that was itself one. */
  isRetakeSpent: z.boolean(),
  /** For each option that its tool shares, the turn at which the visitor last changed it here; 0 if never. */
  sharedTurns: z.optional(z.record(z.string(), z.number())),
});

const photo = z.object({
  id: z.string(),
  blob: z.instanceof(Blob),
  ...size,
  /** All that is kept of the metadata, for the Scan. */
  focalLength35mm: z.optional(z.number()),
});

export const photoRecordSchema = z.object({
  ...versioned,
  /** The photo that was used last is the current one. */
  usedAt: moment,
  photo,
  /** Missing for a photo that was chosen with no scan left. */
  scan: z.optional(scanSchema),
  /** What the tools' own slow steps gave, by the hash of each step. */
  prepared: z.optional(z.record(z.string(), z.unknown())),
  /** The photos that were read together, this one first, each with its own Scan. `scan` then has their mean mesh. */
  views: z.optional(z.array(z.object({ photo, scan: scanSchema }))),
});

export const keptResultSchema = z.object({
  ...versioned,
  /** The tool's category in the catalogue, kept for when the tool has gone. */
  category: z.optional(z.string()),
  /** The same for two results from one photo. Typed measurements have none. */
  photoKey: z.optional(z.string()),
  /** Set by the visitor, for a result that is not theirs or not a good one. */
  isLeftOut: z.boolean(),
  result: storedResult,
});

/** The visitor's inputs beside the photo: typed values, answers and guide positions. */
export type Options = z.infer<typeof options>;
/** Key to text, for each language. A language that could not be fetched is missing. */
export type StoredTexts = z.infer<typeof storedTexts>;
/** A result that opens without its tool. */
export type StoredResult = z.infer<typeof storedResult>;
/** A result, with what ties it to the rest of the day. */
export type ResultRecord = z.infer<typeof resultRecordSchema>;
/** A decoded photo: upright, scaled down and without metadata. */
export type Photo = z.infer<typeof photo>;
export type PhotoRecord = z.infer<typeof photoRecordSchema>;
/** A result in My profile, under the result's own id. It holds no photo and no Scan. */
export type KeptResult = z.infer<typeof keptResultSchema>;
