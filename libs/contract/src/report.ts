import * as z from 'zod/mini';
import { lookSchema } from './look';
import { object } from './object';
import { box, photoPoint } from './point';

const ids = z.array(z.string());
const range = { low: z.number(), high: z.number() };
const unit = z.enum(['ratio', 'percent', 'points', 'degrees', 'years', 'mm', 'cm', 'in']);

const metric = object({
  value: z.number(),
  unit,
  /** The uncertainty of `value`. */
  low: z.optional(z.number()),
  high: z.optional(z.number()),
  /** Where most people lie. */
  typical: z.optional(object(range)),
  /** A figure to compare with, such as 1.618. */
  reference: z.optional(z.number()),
  /** The visitor typed `value`, in this unit: it is shown unrounded, with no uncertainty. Since contract 1.2. */
  isTyped: z.optional(z.boolean()),
  /** For programs that read the report: no page or card shows it. Since contract 1.2. */
  isUnlisted: z.optional(z.boolean()),
});

const colour = z.string().check(z.regex(/^#[\da-f]{6}$/i));

const stroke = object({
  /** SVG path data. */
  path: z.string(),
  /** The theme picks the colours: `line` (the default), `faint` and `accent` are stroked, the rest filled. */
  tone: z.optional(z.enum(['line', 'faint', 'accent', 'paper', 'shade', 'solid', 'tint'])),
  /** `#rrggbb`, in place of the tone's colour, for a thing whose colour is the advice. Since contract 1.2. */
  colour: z.optional(colour),
  /** Strokes the path in its tone's colour, this wide in the drawing's own units. Since contract 1.2. */
  width: z.optional(z.number().check(z.gt(0))),
});

const overlay = object({
  ...stroke.shape,
  /** The metrics that it shows; it stands out when the visitor picks one of them. */
  metrics: z.optional(ids),
  /** `label.<id>`. */
  label: z.optional(object({ id: z.string(), at: photoPoint })),
});

const guide = object({
  option: z.string(),
  value: z.number(),
  min: z.number(),
  max: z.number(),
  /** One press of an arrow key. */
  step: z.number(),
  /** Where the handle is at `min` and at `max`. */
  track: z.tuple([photoPoint, photoPoint]),
  /** The length of a bar drawn across the track; without it the handle stands alone. */
  span: z.optional(z.number()),
  /** A warning that moving this guide settles. It is shown as the guide's hint, not as a caution. Since contract 1.2. */
  settles: z.optional(z.string()),
});

const drawing = object({
  /** The part of the photo to show. */
  frame: box,
  /** A line drawing that stands in for the photo when that is hidden or gone. */
  outline: z.array(stroke),
  overlays: z.array(overlay),
  guides: z.optional(z.array(guide)),
});

const question = object({
  option: z.string(),
  choices: ids,
  answer: z.optional(z.string()),
  /** It changes nothing but the advice, so it is asked beside the advice. */
  isAboutAdvice: z.optional(z.boolean()),
});

const lineUnit = z.enum(['mm', 'cm', 'guard', 'minutes', 'weeks']);

const adviceLine = z.union([
  object({ label: z.string(), text: z.string() }),
  object({ label: z.string(), ...range, unit: lineUnit }),
  object({ label: z.string(), notation: z.string().check(z.maxLength(40)) }),
]);

const swatch = object({
  /** `#rrggbb`. */
  colour,
  /** The key of its name. */
  name: z.string(),
  isMetal: z.optional(z.boolean()),
});

const advice = object({
  /** The key of what to do, in a few words. */
  title: z.string(),
  /** The key of why it suits this result. */
  reason: z.string(),
  /** Drawn in order on a 100 × 100 grid. */
  illustration: z.optional(z.array(stroke)),
  /** The same from the side. Since contract 1.2. */
  sideIllustration: z.optional(z.array(stroke)),
  /** The key of a word or two that follow the title, such as a colour. Since contract 1.2. */
  detail: z.optional(z.string()),
  /** The visitor picked it, so it leads its group where several results are combined. Since contract 1.2. */
  isChosen: z.optional(z.boolean()),
  /** From 0 to 1, higher is better; comparable within a topic. Since contract 1.2. */
  rank: z.optional(z.number().check(z.gte(0), z.lte(1))),
  /** What a barber or a shop needs to know. Since contract 1.2. */
  lines: z.optional(z.array(adviceLine)),
  /** The key of one sentence to say there. Since contract 1.2. */
  say: z.optional(z.string()),
  /** Named colours. On the topic `colour`, they make a card to take shopping. Since contract 1.2. */
  swatches: z.optional(z.array(swatch).check(z.maxLength(48))),
  /** Lets the visitor try it on in the mirror. Since contract 1.2. */
  look: z.optional(lookSchema),
});

const topic = z.enum(['hair', 'glasses', 'beard', 'brows', 'eyes', 'lips', 'colour', 'clothes']);

const adviceGroup = object({
  /** `advice.<id>.name`. */
  id: z.string(),
  /** Where the consultation shows it; a group without one is left out there. Since contract 1.2. */
  topic: z.optional(topic),
  items: z.array(advice),
});

export const analysisSchema = object({
  /** `verdict.<id>.name` and `.summary`. */
  verdict: z.string(),
  /** A close second, named beside the verdict. `verdict.<id>.name`. */
  runnerUp: z.optional(z.string()),
  /** For tools with classes; they sum to 1. `verdict.<id>.name`. */
  scores: z.optional(z.record(z.string(), z.number())),
  /** `metric.<id>.name` and `.about`. */
  metrics: z.record(z.string(), metric),
  /** The metric to show large beside the verdict, such as an age range. */
  headline: z.optional(z.string()),
  /** Further findings, as trait to value. `trait.<id>.name` and `trait.<id>.value.<value>`. */
  traits: z.optional(z.record(z.string(), z.string())),
  /** `warning.<code>`; the platform has texts for the common codes. */
  warnings: ids,
  /** What to know in order to read the result rightly. `note.<id>`. */
  notes: z.optional(ids),
  /** Allows one more photo for free. The host sets it whenever `check` warns. */
  offersRetake: z.optional(z.boolean()),
  /** The keys of short phrases for a portrait in words, such as "wide-set almond eyes". Since contract 1.2. */
  portrait: z.optional(ids),
  drawing: z.optional(drawing),
  questions: z.optional(z.array(question)),
  recommendations: z.array(adviceGroup),
});

export const reportSchema = object({
  ...analysisSchema.shape,
  schemaVersion: z.literal(1),
  tool: z.string(),
  toolVersion: z.string(),
});

/**
 * What a tool found: plain data, which the results page draws without the tool's code.
 * Ids name texts in the tool's text files; each field lists its keys.
 */
export type Analysis = z.infer<typeof analysisSchema>;
/** An Analysis, stamped by the host with the release that made it. */
export type Report = z.infer<typeof reportSchema>;
export type Unit = z.infer<typeof unit>;
export type Metric = z.infer<typeof metric>;
/** Drawn in photo pixels, or in any units when there is no photo. */
export type Drawing = z.infer<typeof drawing>;
export type Stroke = z.infer<typeof stroke>;
export type Overlay = z.infer<typeof overlay>;
/**
 * A handle that slides along a track and sets an option. `guide.<option>.name` and `.hint`.
 * While the option is set, the visitor is offered Reset, which removes it.
 */
export type Guide = z.infer<typeof guide>;
/** Something only the visitor knows; the answer sets an option. `question.<option>.name` and `.choice.<choice>`. */
export type Question = z.infer<typeof question>;
export type Swatch = z.infer<typeof swatch>;
export type Topic = z.infer<typeof topic>;
export type AdviceGroup = z.infer<typeof adviceGroup>;
export type Advice = z.infer<typeof advice>;
/** `label` and `text` are keys. A single figure has `low` equal to `high`. A `notation`, such as `52□18 140`, is shown as it is. */
export type AdviceLine = z.infer<typeof adviceLine>;
/** `guard` is a clipper guard's number, `minutes` are a day's, and `weeks` lie between trims. */
export type LineUnit = z.infer<typeof lineUnit>;
