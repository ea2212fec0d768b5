import type { Ink } from '../ink';
import { edged, ink, move, pair, whole } from './pen';

export type HeadShape = 'oval' | 'round' | 'square' | 'oblong' | 'heart' | 'diamond' | 'triangle';

/** Each shape's right half, as the curve from the hairline to the ear and the curves from there to the chin. */
const HALVES: Record<HeadShape, [forehead: string, jaw: string]> = {
  oval: ['66 15 76 24', '77 56 75 64 70 73 65 81 58 87 50 87'],
  round: ['66 16 77 26', '79 56 77 66 72 73 66 81 59 84 50 84'],
  square: ['72 15 77 19', '77 56 77 64 75 72 72 79 60 85 50 85'],
  oblong: ['70 14 76 19', '76 56 76 66 73 75 69 84 59 90 50 90'],
  heart: ['74 12 79 22', '76 57 73 66 67 74 61 82 55 87 50 87'],
  diamond: ['64 15 71 28', '79 55 73 66 67 74 61 82 56 87 50 87'],
  triangle: ['64 15 73 25', '78 56 79 64 78 72 75 80 61 86 50 86'],
};

/** From the right ear to the chin, without the opening move. */
export function jawOf(shape: HeadShape): string {
  return HALVES[shape][1];
}

export function facePath(shape: HeadShape): string {
  return whole(`M50 15C${HALVES[shape].join(' 77 46 ')}`);
}

export const LASHES = ink('solid', pair('M57 47Q63 51 70 46Q64 53.5 57 47Z'));

const EYES = [ink('solid', pair('M55 38Q64 33 71 39Q64 35.5 55 39.5Z')), LASHES, ink('line', 'M47 61Q50 63.5 53 61')];

export const LIPS = [
  ink('tint', whole('M50 68.5C53 66 55 69 59 70.5 56 74 54 75 50 75')),
  ink('solid', 'M41 70.3Q50 71 59 70.3Q50 73 41 70.3Z'),
];

export const EARS = edged('paper', pair('M76 46C81 39 84 48 80 56Q78 62 74 60'));

const NECK = [ink('paper', 'M37 70L37 90 30 99 70 99 63 90 63 70Z'), ink('line', pair('M63 70L63 88Q63 96 72 99'))];

/** Closed eyes, brows, nose and lips. */
export function drawFeatures(): Ink[] {
  return [...EYES, ...LIPS];
}

/** The bare outline of a shape, drawn more boldly than real faces have it. */
export function drawShape(shape: HeadShape): Ink[] {
  return edged('tint', facePath(shape));
}

/** A head that fills the grid, with its hair swept back. `skin` lies under the features. */
export function drawHead(shape: HeadShape, skin: Ink[] = [], neck = NECK): Ink[] {
  return [
    ...edged('shade', whole('M50 3C76 3 85 24 78 48 70 50 60 50 50 50')),
    ...neck,
    ...EARS,
    ink('paper', facePath(shape)),
    ...skin,
    ink('line', facePath(shape)),
    ...drawFeatures(),
  ];
}

/** Shrinks close-up strokes about the eyes, to leave room for hair and shoulders. */
export function stepBack(strokes: Ink[], eyeLevel = 46): Ink[] {
  return strokes.map(({ path, tone }) =>
    ink(
      tone,
      move(path, (x, y) => [50 + (x - 50) * 0.63, eyeLevel + (y - 46) * 0.63]),
    ),
  );
}
