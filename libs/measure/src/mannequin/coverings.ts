import type { Ink } from '../ink';
import { drawFeatures, drawHead, facePath, stepBack, type HeadShape } from './head';
import { edged, ink, pair, whole } from './pen';

const COVERINGS = {
  scarf: (shape) => [
    ink('solid', whole('M50 15C68 15 73 30 73 48 73 58 72 66 69 74 80 80 88 84 88 97 70 97 60 97 50 97')),
    ...stepBack([ink('paper', facePath(shape)), ...drawFeatures()]),
    ink('accent', 'M30 46C28 12 72 12 70 46M69 62Q60 84 33 76M69 74Q56 94 24 84'),
  ],
  turban: (shape) => [
    ...drawHead(shape),
    ...edged('solid', whole('M50 1C80 1 88 24 80 48 74 36 62 28 50 22')),
    ink('accent', pair('M50 16Q70 22 80 38M52 10Q70 14 80 28')),
  ],
} satisfies Record<string, (shape: HeadShape) => Ink[]>;

export type Covering = keyof typeof COVERINGS;

export function drawCovering(shape: HeadShape, id: Covering): Ink[] {
  return COVERINGS[id](shape);
}
