import type { Glasses } from '@faceaura/measure';
import type { Options } from '@faceaura/tool-sdk';
import { COLOURS, type Colour } from './colours';
import { DESIGNS } from './designs';

/** From cool at -1 to warm at 1, and from pale at 0 to dark at 1. */
const TONES: Record<Colour, [warmth: number, darkness: number]> = {
  black: [-0.5, 1],
  tortoise: [1, 0.65],
  burgundy: [-0.4, 0.75],
  navy: [-1, 0.8],
  olive: [0.7, 0.55],
  crystal: [0, 0.15],
  gold: [1, 0.35],
  silver: [-1, 0.35],
};
const METALS: Colour[] = ['gold', 'silver'];

// Opticians' custom: a frame shares the wearer's undertone, and is about as strong as their own colouring.
const WARMTH = new Map([
  ['warm', 1],
  ['neutral', 0],
  ['cool', -1],
]);
const CONTRAST = new Map([
  ['low', 0.35],
  ['medium', 0.6],
  ['high', 0.9],
]);
const DEPTH = new Map([
  ['light', -0.12],
  ['medium', 0],
  ['deep', 0.15],
]);
/** A style keeps its usual colour until another suits this much better. */
const USUAL_LEAD = 0.3;

/** How well each colour goes with the visitor's colouring. All are equal until some of that is known. */
export type Palette = (colour: Colour) => number;

export function paletteIn({ undertone, depth, contrast }: Options): Palette {
  const warmth = WARMTH.get(String(undertone)) ?? 0;
  const [strength, shift] = [CONTRAST.get(String(contrast)), DEPTH.get(String(depth))];
  const darkness = (strength ?? shift) === undefined ? undefined : (strength ?? 0.6) + (shift ?? 0);
  return (colour) =>
    0.5 * warmth * TONES[colour][0] - (darkness === undefined ? 0 : Math.abs(TONES[colour][1] - darkness));
}

export function coloursBy(palette: Palette): Colour[] {
  return (Object.keys(COLOURS) as Colour[]).sort((a, b) => palette(b) - palette(a));
}

/** The best of the colours in which this style is commonly made. */
export function colourOf(frame: Glasses, palette: Palette): Colour {
  const { build, colour: usual } = DESIGNS[frame];
  const isMetal = build === 'wire' || build === 'rimless';
  const ranked = coloursBy((colour) => palette(colour) + (colour === usual ? USUAL_LEAD : 0));
  return ranked.find((colour) => colour === 'black' || METALS.includes(colour) === isMetal) ?? usual;
}
