// Numbers, colours and path data only, all bounded: a look can name no address and run no code.
import * as z from 'zod/mini';
import { object } from './object';

const within = (low: number, high: number): z.ZodMiniNumber<number> => z.number().check(z.gte(low), z.lte(high));
const upTo = <Item extends z.ZodMiniType>(most: number, item: Item, least = 1): z.ZodMiniArray<Item> =>
  z.array(item).check(z.minLength(least), z.maxLength(most));

const share = within(0, 1);
const mm = within(-500, 500);
const colour = z.string().check(z.regex(/^#[\da-f]{6}([\da-f]{2})?$/i));
const place = z.tuple([mm, mm, mm, z.optional(z.int().check(z.gte(0), z.lte(477)))]);
const curves = upTo(200, upTo(200, place, 2));

const paint = {
  /** `#rrggbb` or `#rrggbbaa`. */
  colour,
  /** Runs from `colour` through these colours, evenly spaced. */
  gradient: z.optional(object({ from: place, to: place, colours: upTo(12, colour) })),
  opacity: z.optional(share),
  /** Draws lines this many millimetres wide. Without it, shapes are closed and filled. */
  width: z.optional(within(0.05, 40)),
  /** The blur of its edge, as a standard deviation in millimetres. */
  softness: z.optional(within(0, 20)),
  /** `normal` covers what is under it, `multiply` darkens it, and `dye` recolours it and keeps its texture and light. */
  blend: z.optional(z.enum(['normal', 'multiply', 'dye'])),
  /** A dye's shine, where 0 is matte. If it is given, the visitor can switch between matte and glossy. */
  gloss: z.optional(share),
  /** The `face` always hides it, or does so only on the `far-side` of a turned head, as with the arm of glasses. */
  behind: z.optional(z.enum(['face', 'far-side'])),
  /** The index of the step that adds it. */
  step: z.optional(z.int().check(z.gte(0), z.lte(7))),
  /** A construction line, shown only during its step. */
  isGuide: z.optional(z.boolean()),
};

const flatLayer = object({
  ...paint,
  /** SVG path data, in millimetres. It is cut off 200 to each side, 250 above the eyes and 400 below them. */
  paths: upTo(32, z.string().check(z.maxLength(40_000), z.regex(/^[\d\s.,+\-eacmlhvqstz]*$/i))),
  /** How far behind the eyes its plane lies. */
  depth: z.optional(mm),
  /** Draws its mirror image too. */
  isMirrored: z.optional(z.boolean()),
  /** Mottles it with this colour, as in tortoiseshell. */
  flecks: z.optional(colour),
  /** Lights its upper edges and shades the lower ones, as on moulded plastic or wire. */
  isBevelled: z.optional(z.boolean()),
  /** The opacity of the shadow that it casts on the face. */
  shadow: z.optional(share),
});

const curvedLayer = object({
  ...paint,
  /** Smooth curves through these places. A place that is given twice in a row is a corner. */
  curves,
  /** Closed curves that stay bare however soft the layer is, such as the eyes or the mouth, unless they are shut. */
  holes: z.optional(curves),
  /** Ends at the edge of the face, as powder on the far cheek of a turned head must. */
  isWithinFace: z.optional(z.boolean()),
});

// The painter takes any layer with `paths` for a flat one, so they must not pass unchecked beside good curves.
const layer: z.ZodMiniType<LookLayer> = z.union([flatLayer, z.extend(curvedLayer, { paths: z.optional(z.never()) })]);

export const lookSchema = object({
  /** Painted in order. */
  layers: upTo(48, layer),
  /** The wearer's, in millimetres, which sets the scale of every length. 63 if it is left out. */
  pupilDistance: z.optional(within(30, 100)),
  /** What the picture must hold: the `face` (the default), or the `head` with its hair and shoulders. */
  view: z.optional(z.enum(['face', 'head'])),
  /** Looks of one slot replace each other, and the rest are worn together. By default, its group's topic or id. */
  slot: z.optional(z.string().check(z.maxLength(40))),
  /** Offers a slider, which starts here and multiplies every layer's opacity. */
  strength: z.optional(share),
  /** The keys of sentences that say how it is put on, in order. */
  steps: z.optional(upTo(8, z.string().check(z.maxLength(200)))),
});

/** What the mirror paints over a face. Since contract 1.2. */
export type Look = z.infer<typeof lookSchema>;
export type LookLayer = FlatLayer | CurvedLayer;
/** A rigid drawing in a plane that faces forward, and moves with the head. */
export type FlatLayer = z.infer<typeof flatLayer>;
/** Shapes in three dimensions, which can follow the skin as it moves. */
export type CurvedLayer = z.infer<typeof curvedLayer>;
/**
 * Millimetres to the person's left, down and back, along the head's own axes. They count from the mesh point whose
 * index follows, or else from midway between the pupils.
 */
export type Place = z.infer<typeof place>;
