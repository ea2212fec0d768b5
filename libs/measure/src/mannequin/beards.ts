import type { Ink } from '../ink';
import { drawHead, jawOf, LIPS, type HeadShape } from './head';
import { ink, pair, whole } from './pen';

/** From under the nose, along the cheek, to the ear. */
const CHEEK_LINE = 'M50 64C55 63 59 64 62 65 70 64 74 56 75 46 76 46 76 46 77 46';
const MOUTH = [ink('paper', whole('M50 68C55 66 60 69 61 72 59 77 55 77 50 77')), ...LIPS];
const MOUSTACHE = ink('solid', whole('M50 64.5C55 62 61 65 63 72 58 68 54 68 50 68'));

function grown(path: string, strands: string): Ink[] {
  return [ink('solid', whole(path)), ink('accent', pair(strands)), ...MOUTH];
}

function stubble(shape: HeadShape): Ink[] {
  const path = whole(`${CHEEK_LINE} ${jawOf(shape)}`);
  return [
    ink('shade', path),
    ink('faint', pair('M72 60L71 62M68 66L67 68M64 73L63 75M58 79L57.5 81M53 80L53 82')),
    ink('line', pair(`M77 46C${jawOf(shape)}`)),
    ...LIPS,
  ];
}

const BEARDS = {
  stubble,
  boxed: () => grown(`${CHEEK_LINE} 78 56 78 66 75 75 70 85 62 91 50 91`, 'M73 66Q71 76 65 81M56 81L55 87'),
  full: () =>
    grown(`${CHEEK_LINE} 81 58 82 72 78 83 73 93 62 96 50 96`, 'M76 64Q77 78 70 86M66 74Q66 84 61 90M54 82L54 91'),
  tapered: () => grown(`${CHEEK_LINE} 79 58 78 68 72 77 66 87 59 98 50 98`, 'M72 67Q68 79 61 87M55 81Q55 88 52 93'),
  circle: () => grown('M50 64C57 62 64 65 64 74 65 84 58 89 50 89', 'M59 79Q57 84 53 85'),
  moustache: (shape) => [...stubble(shape), MOUSTACHE],
} satisfies Record<string, (shape: HeadShape) => Ink[]>;

export type Beard = keyof typeof BEARDS;

export function drawBeard(shape: HeadShape, id: Beard): Ink[] {
  return [...drawHead(shape), ...BEARDS[id](shape)];
}
