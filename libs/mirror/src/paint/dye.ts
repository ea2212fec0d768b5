// Pigment on skin. Each pixel takes the layer's colour, as much lighter or darker as it was than its surroundings.
import type { Point } from '@faceaura/measure';
import type { Sheet, Surface } from './sheet';

/** Added to a brightness, so that noise in the dark does not pass for texture. */
const DARK_NOISE = 8;
/** How much of a highlight stays in the pigment's own colour. The rest is shine, which is white. */
const DIFFUSE = 0.55;
/** Skin shows through pigment: a colour is itself on skin this bright, and deepens on deeper skin by this power. */
const UNDERTONE = { luma: 125, power: 0.4 };
/** In standard deviations above the mean: where a gloss starts to shine, and where it is brightest. */
const SHINE = { from: 0.75, to: 2.6 };

export interface Dye {
  opacity: number;
  gloss: number;
  light: number;
}

const lumaAt = (data: Uint8ClampedArray, at: number): number =>
  0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2] + DARK_NOISE;

/** Dyes the surface with the sheet, whose corner lies at `corner`. These are plain loops, run for every frame. */
export function dye(surface: Surface, sheet: Sheet, corner: Point, { opacity, gloss, light }: Dye): void {
  const { width, height } = sheet.canvas;
  const pigment = sheet.getImageData(0, 0, width, height).data;
  const image = surface.getImageData(corner.x, corner.y, width, height);
  const skin = image.data;

  let weight = 0;
  let total = 0;
  let squares = 0;
  for (let at = 0; at < skin.length; at += 4) {
    const cover = pigment[at + 3] * pigment[at + 3];
    if (cover === 0) continue;
    const luma = lumaAt(skin, at);
    weight += cover;
    total += cover * luma;
    squares += cover * luma * luma;
  }
  if (weight === 0) return;
  const mean = total / weight;
  const spread = Math.sqrt(Math.max(1, squares / weight - mean * mean));
  const level = light * Math.min(1, mean / light / UNDERTONE.luma) ** UNDERTONE.power;

  for (let at = 0; at < skin.length; at += 4) {
    if (pigment[at + 3] === 0) continue;
    const solid = pigment[at + 3] / 255;
    const cover = solid * opacity;
    const luma = lumaAt(skin, at);
    const ratio = luma / mean;
    const shade = level * (ratio < 1 ? ratio : 1 + DIFFUSE * (1 - 1 / ratio));
    const peak = Math.min(1, Math.max(0, ((luma - mean) / spread - SHINE.from) / (SHINE.to - SHINE.from)));
    const shine = peak * peak * solid ** 4 * (0.1 + 0.6 * gloss);
    for (let channel = at; channel < at + 3; channel++) {
      const dyed = Math.min(255, pigment[channel] * shade);
      skin[channel] += (dyed + (255 * light - dyed) * shine - skin[channel]) * cover;
    }
  }
  surface.putImageData(image, corner.x, corner.y);
}
