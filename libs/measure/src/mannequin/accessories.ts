import type { Ink } from '../ink';
import { drawHead, stepBack, type HeadShape } from './head';
import { edged, ink, oval, pair, whole } from './pen';

const EARRINGS = {
  hoops: [ink('accent', pair(oval(81, 69, 7, 10) + oval(81, 69.5, 6, 9)))],
  drops: [ink('line', pair('M79 59L79 68')), ...edged('tint', pair('M79 66L81.5 78 79 90 76.5 78Z'))],
  buttons: [ink('paper', pair(oval(80, 59, 5))), ...edged('tint', pair(oval(80, 59, 5) + oval(80, 59, 2)))],
  teardrops: [
    ink('line', pair('M79 59L79 65')),
    ...edged('tint', pair('M79 64C82 71 85 74 85 78 85 85 73 85 73 78 73 74 76 71 79 64Z')),
  ],
};

/** The right half of each opening, from the shoulder to the midline. */
const NECKLINES = {
  vNeck: '63 72 58 81 54 88 50 94',
  scoop: '66 73 66 85 59 90 50 90',
  boat: '75 76 68 80 58 80 50 80',
  highNeck: '59 61 56 64 53 65 50 65',
};

export type Earrings = keyof typeof EARRINGS;
export type Neckline = keyof typeof NECKLINES;

export function drawEarrings(shape: HeadShape, id: Earrings): Ink[] {
  return [...drawHead(shape), ...EARRINGS[id]];
}

export function drawNeckline(shape: HeadShape, id: Neckline): Ink[] {
  const shoulder = id === 'highNeck' ? '70 73 59 73' : '78 76 76 75';
  return [
    ...edged('paper', whole('M50 50C54 50 58 50 58 52 58 70 58 70 66 73 76 76 80 77 84 84 84 98 70 98 50 98')),
    ink('solid', whole(`M50 99C60 99 80 99 89 99 89 88 88 80 80 77 ${shoulder} ${NECKLINES[id]}`)),
    ...stepBack(drawHead(shape, [], []), 32),
  ];
}
