import type { Options } from '@faceaura/tool-sdk';

type Depth = 'light' | 'medium' | 'deep';

interface Shade {
  colour: string;
  undertone: 'warm' | 'neutral' | 'cool';
  /** The depths of colouring on which it neither glares nor turns ashen. */
  depths: Depth[];
  /** The contrast that it suits best. */
  contrast: 'low' | 'medium' | 'high';
}

const ANY: Depth[] = ['light', 'medium', 'deep'];

/** In the order for someone whose colours are not known: those that suit every depth come first. */
// prettier-ignore
export const SHADES = {
  rosewood: { colour: '#934a4e', undertone: 'neutral', depths: ANY, contrast: 'low' },
  trueRed: { colour: '#9f242e', undertone: 'neutral', depths: ANY, contrast: 'high' },
  berry: { colour: '#7d2a45', undertone: 'cool', depths: ANY, contrast: 'medium' },
  brick: { colour: '#8e3b2e', undertone: 'warm', depths: ANY, contrast: 'medium' },
  cherry: { colour: '#881832', undertone: 'cool', depths: ANY, contrast: 'high' },
  fuchsia: { colour: '#a52f5f', undertone: 'cool', depths: ANY, contrast: 'high' },
  poppy: { colour: '#b43a2d', undertone: 'warm', depths: ANY, contrast: 'high' },
  rose: { colour: '#b55c64', undertone: 'neutral', depths: ['light', 'medium'], contrast: 'medium' },
  caramel: { colour: '#915543', undertone: 'warm', depths: ['medium', 'deep'], contrast: 'low' },
  coral: { colour: '#c55f55', undertone: 'warm', depths: ['light', 'medium'], contrast: 'medium' },
  wine: { colour: '#621a29', undertone: 'neutral', depths: ['medium', 'deep'], contrast: 'high' },
  mauve: { colour: '#9a5a69', undertone: 'cool', depths: ['light', 'medium'], contrast: 'low' },
  cocoa: { colour: '#6a382e', undertone: 'warm', depths: ['deep'], contrast: 'low' },
  peach: { colour: '#c87562', undertone: 'warm', depths: ['light'], contrast: 'low' },
  plum: { colour: '#612745', undertone: 'cool', depths: ['deep'], contrast: 'low' },
  clearPink: { colour: '#ca5c7c', undertone: 'cool', depths: ['light'], contrast: 'medium' },
} satisfies Record<string, Shade>;

export type ShadeName = keyof typeof SHADES;

/** Depth counts most, since a shade that is too pale for the skin looks chalky whatever its undertone. */
function suitability({ undertone, depths, contrast }: Shade, palette: Options): number {
  const isKnown = ['warm', 'neutral', 'cool'].includes(String(palette.undertone));
  const isNear = isKnown && [undertone, palette.undertone].includes('neutral');
  return (
    (depths.some((depth) => depth === palette.depth) ? 8 : 0) +
    (undertone === palette.undertone ? 4 : isNear ? 2 : 0) +
    (contrast === palette.contrast ? 1 : 0)
  );
}

/** These shades, the best for the visitor's palette first. Any part of the palette may be missing. */
export function shadesFor(palette: Options, names = Object.keys(SHADES) as ShadeName[]): ShadeName[] {
  return names.toSorted((a, b) => suitability(SHADES[b], palette) - suitability(SHADES[a], palette));
}

/** A pencil one shade deeper than a lipstick. */
export function deeper(colour: string): string {
  return colour.replace(/[\da-f]{2}/g, (pair) =>
    Math.round(parseInt(pair, 16) * 0.68)
      .toString(16)
      .padStart(2, '0'),
  );
}
