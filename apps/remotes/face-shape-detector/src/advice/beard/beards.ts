import type { Effect } from '../effects';

/** All that a barber is told of a beard, and all that it is drawn from. */
export interface Beard {
  /** In mm. Cheeks at 0 are shaved. */
  lengths: [cheeks: number, chin: number, moustache: number];
  cheekLine: 'natural' | 'straight' | 'low' | 'shaved';
  neckLine: 'faded' | 'sharp' | 'hidden' | 'shaved';
  /** The shape of its lower edge. */
  base: 'square' | 'round' | 'pointed';
  minutes: number;
  weeks: [number, number];
  effects: Effect[];
}

// prettier-ignore
export const BEARDS = {
  stubble: { lengths: [3, 3, 3], cheekLine: 'natural', neckLine: 'faded', base: 'round', minutes: 2, weeks: [1, 1], effects: ['noBulk', 'follow'] },
  boxed: { lengths: [10, 12, 9], cheekLine: 'straight', neckLine: 'sharp', base: 'square', minutes: 3, weeks: [1, 2], effects: ['follow', 'edges', 'build'] },
  circle: { lengths: [0, 10, 8], cheekLine: 'shaved', neckLine: 'shaved', base: 'round', minutes: 5, weeks: [1, 2], effects: ['roundChin', 'chinLength'] },
  moustache: { lengths: [2, 2, 15], cheekLine: 'natural', neckLine: 'faded', base: 'round', minutes: 3, weeks: [1, 2], effects: ['levelLine', 'noBulk'] },
  fadedBeard: { lengths: [4, 18, 8], cheekLine: 'low', neckLine: 'sharp', base: 'pointed', minutes: 4, weeks: [1, 2], effects: ['chinLength', 'edges'] },
  full: { lengths: [30, 35, 15], cheekLine: 'natural', neckLine: 'hidden', base: 'square', minutes: 5, weeks: [3, 4], effects: ['build', 'cheekFull'] },
  tapered: { lengths: [12, 55, 12], cheekLine: 'straight', neckLine: 'hidden', base: 'pointed', minutes: 6, weeks: [2, 3], effects: ['chinLength', 'noBulk'] },
  roundedBeard: { lengths: [22, 45, 15], cheekLine: 'natural', neckLine: 'hidden', base: 'round', minutes: 5, weeks: [3, 4], effects: ['roundChin', 'follow'] },
} satisfies Record<string, Beard>;

/** From this many mm at the chin, a beard counts as long. */
export const LONG_BEARD = 30;
/** Up to this many mm, skin shows through. */
export const STUBBLE = 5;
/** How far each cheek line sags below the straight one, from the ear to the moustache. */
export const SAG = { straight: 0, natural: 1.4, low: 3.4, shaved: 0 };
/** How much of the chin's length its corners keep. */
export const CORNERS = { square: 1, round: 0.72, pointed: 0.4 };
