import type { Scheme } from '../shape/shape-rules';

export const LETTERS = ['XXS', 'XS', 'S', 'M', 'L', 'XL', 'XXL', '3XL'] as const;
export type Letter = (typeof LETTERS)[number];

export const SIZED_SITES = ['chest', 'waist', 'hip'] as const;
export type SizedSite = (typeof SIZED_SITES)[number];

/**
 * Where each letter begins, and where the last one ends, in centimetres of the body. The chests are the letter codes
 * of EN 13402-3. Women's waists and hips are those that go with each bust in the standard table of Winifred Aldrich's
 * Metric Pattern Cutting for Women's Wear (busts of 76 to 122 cm). Men's follow Dale of Norway's body chart (chests of
 * 88 to 112 cm). The steps are carried on beyond those spans. All three were read in transcriptions, not the originals.
 */
export const SIZE_BOUNDS: Record<Scheme, Record<SizedSite, readonly number[]>> = {
  women: {
    chest: [66, 74, 82, 90, 98, 107, 119, 131, 143],
    waist: [50, 58, 66, 74, 82, 91, 103, 115, 127],
    hip: [74, 82, 90, 98, 106, 114.5, 124.5, 134.5, 144.5],
  },
  men: {
    chest: [70, 78, 86, 94, 102, 110, 118, 129, 141],
    waist: [56, 64, 72, 80, 88, 96, 104, 115, 127],
    hip: [72, 80, 88, 96, 104, 112, 120, 131, 143],
  },
};

/** The step of the table that holds a value. The first and the last run on beyond its ends. */
function stepWithin(step: number): number {
  return Math.min(LETTERS.length - 1, Math.max(0, step));
}

/** A girth's place among the letters: 3 is where M begins, 3.5 its middle, and 4 where L begins. */
export function placeOf(cm: number, site: SizedSite, scheme: Scheme): number {
  const bounds = SIZE_BOUNDS[scheme][site];
  const step = stepWithin(bounds.findLastIndex((bound) => bound <= cm));
  return step + (cm - bounds[step]) / (bounds[step + 1] - bounds[step]);
}

/** The girth that the table has at this place. */
export function girthAt(place: number, site: SizedSite, scheme: Scheme): number {
  const bounds = SIZE_BOUNDS[scheme][site];
  const step = stepWithin(Math.floor(place));
  return bounds[step] + (place - step) * (bounds[step + 1] - bounds[step]);
}

/** Nothing for a place outside the table. */
export function letterAt(place: number): Letter | undefined {
  return LETTERS[place === LETTERS.length ? place - 1 : Math.floor(place)];
}
