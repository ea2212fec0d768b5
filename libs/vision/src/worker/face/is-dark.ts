import { quantile } from '@faceaura/measure';
import type { Sampler } from './sampler';

const GRID = 32;
/** Of 255. When even a photo's brightest parts stay below this, the light is why no face was found. */
const DARK_HIGHLIGHTS = 48;

export function isDark(sampler: Sampler): boolean {
  const rgba = sampler.crop([sampler.width / GRID, 0, 0, sampler.height / GRID, 0, 0], GRID, GRID);
  const levels = Array.from({ length: GRID * GRID }, (_, at) => Math.max(...rgba.subarray(4 * at, 4 * at + 3)));
  return quantile(levels, 0.95) < DARK_HIGHLIGHTS;
}
