import type { Patch } from '@faceaura/contract';
import { median } from './numbers';
import type { PhotoPoint, Point } from './point';

export type PatchPoint = Point<'patch'>;
export type Colour = readonly [red: number, green: number, blue: number];

export function toPatch({ toPhoto }: Patch, { x, y }: PhotoPoint): PatchPoint {
  // By index, which runs no iterator.
  const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f } = toPhoto;
  const determinant = a * d - b * c;
  return { x: (d * (x - e) - c * (y - f)) / determinant, y: (a * (y - f) - b * (x - e)) / determinant };
}

/** Outside the patch or the photo there is none. */
export function colourAt({ width, height, pixels }: Patch, x: number, y: number): Colour | undefined {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  if (!(x >= 0 && y >= 0 && x < width && y < height) || pixels[at + 3] === 0) return undefined;
  return [pixels[at], pixels[at + 1], pixels[at + 2]];
}

/** From 0 to 255, with the weights of ITU-R BT.601. */
export function lumaOf(colour: Colour): number {
  // Destructuring would run an iterator for each of many thousand pixels.
  return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2];
}

/** Added to a level of light, so that noise in the dark does not pass for contrast. */
export const DARK_NOISE = 12;

/** A difference of two of these is a contrast that is alike in any light and on any skin. */
export function logLight(level: number, noise = DARK_NOISE): number {
  return Math.log(level + noise);
}

/** As `lumaOf(colourAt(…))`, without making a colour. It is NaN where there is no colour. */
export function lumaAt({ width, height, pixels }: Patch, x: number, y: number): number {
  const at = ((y | 0) * width + (x | 0)) * 4;
  if (!(x >= 0 && y >= 0 && x < width && y < height) || pixels[at + 3] === 0) return NaN;
  return 0.299 * pixels[at] + 0.587 * pixels[at + 1] + 0.114 * pixels[at + 2];
}

/** The colours in the level rectangle between two corners. */
export function coloursIn(patch: Patch, from: PatchPoint, to: PatchPoint): Colour[] {
  const colours: Colour[] = [];
  for (let y = Math.max(0, from.y); y < Math.min(to.y, patch.height); y++) {
    for (let x = Math.max(0, from.x); x < Math.min(to.x, patch.width); x++) {
      const colour = colourAt(patch, x, y);
      if (colour) colours.push(colour);
    }
  }
  return colours;
}

export function typicalColour(colours: readonly Colour[]): Colour {
  const [red, green, blue] = [0, 1, 2].map((channel) => median(colours.map((colour) => colour[channel])));
  return [red, green, blue];
}
