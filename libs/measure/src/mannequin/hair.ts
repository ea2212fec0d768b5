import type { Ink } from '../ink';
import { drawFeatures, EARS, facePath, stepBack, type HeadShape } from './head';
import { edged, ink, oval, pair, whole } from './pen';

interface Cut {
  /** Behind the head. */
  mass: string;
  /** Over the face. */
  front?: string;
  strands: string;
  showsEars?: boolean;
}

/** Curls along an ellipse, from `start` radians either side of its top. */
function curls(y: number, rx: number, ry: number, start: number, count: number): Pick<Cut, 'mass' | 'strands'> {
  const ring = (scale: number, draw: (x: number, y: number) => string): string =>
    Array.from({ length: count }, (_, index) => {
      const angle = start * ((2 * index) / (count - 1) - 1);
      return draw(50 + rx * scale * Math.sin(angle), y - ry * scale * Math.cos(angle));
    }).join('');
  return {
    mass: oval(50, y, rx, ry) + ring(1, (u, v) => oval(u, v, 5)),
    strands: ring(0.94, (u, v) => `M${u - 2} ${v + 1}C${u - 3} ${v - 3} ${u + 3} ${v - 3} ${u + 1.5} ${v + 1}`),
  };
}

const CAP = whole('M50 16C66 16 72 28 68 46 60 46 55 46 50 46');
const BOB = whole('M50 15C68 15 73 30 74 46 75 58 76 68 68 72 62 73 55 70 50 70');
const LONG = whole('M50 15C68 15 73 30 74 48 75 64 79 80 75 94 66 96 58 90 50 88');
const FULL_FRINGE = whole('M50 20C62 20 69 28 68 42 62 39 56 39 50 39');
const SIDE_SWEEP = 'M59 22C55 34 43 39 32 47 28 30 40 18 59 22ZM58 23C62 31 66 36 68 46 72 32 66 22 58 23Z';
const CENTRE_PART = pair('M50 22C53 32 63 35 67 50 73 32 64 20 50 22Z');

const CUTS = {
  buzz: {
    mass: whole('M50 21C64 21 70 30 67 46 60 46 55 46 50 46'),
    strands: pair('M54 24L55 24M60 26L61 26.5'),
    showsEars: true,
  },
  crop: {
    mass: CAP,
    front: 'M32 42L32 27 50 19 68 27 68 42 64 32 60 35 58 31 53 35 51 31 46 35 44 31 39 35 36 32Z',
    strands: 'M42 21Q39 25 39 29M49 19Q46 24 47 29M55 20Q55 25 54 29M61 22Q63 25 61 29',
    showsEars: true,
  },
  quiff: {
    mass: 'M33 46C30 36 31 28 33 23 31 14 42 6 54 7 60 7 64 8 68 7 68 10 67 12 66 14 70 22 70 34 67 46Z',
    strands: 'M38 25C37 16 46 11 56 11M45 23C46 17 53 14 62 13M53 23C55 19 59 18 63 18',
    showsEars: true,
  },
  sidePart: {
    mass: 'M32 46C27 34 29 22 37 17 46 11 58 13 62 18 71 20 72 34 68 46Z',
    front: 'M61 24C54 31 43 28 36 32L33 42 32 26 48 20Z',
    strands: 'M60 21C52 15 40 18 34 27M58 24C51 22 44 23 38 27M63 22Q68 27 68 35',
    showsEars: true,
  },
  pixie: {
    mass: 'M33 56C24 42 27 22 40 16 52 10 66 15 69 24 73 32 70 44 66 56Z',
    front: SIDE_SWEEP,
    strands: 'M57 19C45 18 34 26 31 38M56 23C50 30 42 32 36 39M62 21Q68 27 68 35',
    showsEars: true,
  },
  bob: {
    mass: BOB,
    front: SIDE_SWEEP,
    strands: 'M56 19C38 20 29 36 29 60M54 25C48 31 41 33 36 39M62 22C70 32 72 50 70 66',
  },
  fringeBob: { mass: BOB, front: FULL_FRINGE, strands: pair('M53 21Q57 28 56 36M58 21Q64 27 63 36M67 28Q73 48 70 66') },
  coils: { ...curls(35, 24, 21, 2.2, 15), showsEars: true },
  highCoils: { ...curls(27, 15, 16, 1.8, 10), front: pair('M62 27L69 26 67 44Q66 34 62 27Z'), showsEars: true },
  sleek: { mass: LONG, front: CENTRE_PART, strands: pair('M52 19C66 22 70 38 70 58Q71 76 73 89M67 66Q66 78 68 89') },
  layers: {
    mass: whole(
      'M50 14C70 14 74 32 75 48 77 58 77 66 73 73 78 72 79 70 80 68 81 78 77 84 72 87 75 88 77 87 78 86 74 98 60 94 50 88',
    ),
    front: SIDE_SWEEP,
    strands: `M56 18C40 18 30 30 29 46M62 21Q70 30 71 46${pair('M72 52Q72 66 64 75M73 77Q70 85 64 88')}`,
  },
  waves: {
    mass: whole('M50 15C66 15 71 25 73 35 74 42 80 45 78 54 77 60 84 64 81 72 79 78 82 82 75 87 66 91 58 84 50 84'),
    front: SIDE_SWEEP,
    strands: `M56 19C42 19 33 27 30 38M62 22Q68 28 70 38${pair('M71 43C77 50 71 56 76 64S74 76 74 82M68 62C72 70 65 75 68 83')}`,
  },
  curtain: {
    mass: LONG,
    front: pair('M49 22C52 34 57 40 69 46 73 30 64 19 49 22Z'),
    strands: pair('M52 22C55 32 60 38 68 41M56 20C64 24 66 32 71 37M71 50Q74 72 70 89'),
  },
  fringe: { mass: LONG, front: FULL_FRINGE, strands: pair('M53 21Q57 28 56 36M58 21Q64 27 63 36M68 32Q72 60 72 89') },
  topKnot: {
    mass: CAP + oval(50, 11, 10, 8),
    strands: `M43 12C44 5 56 4 57 11M47 13Q51 8 54 13${pair('M53 19Q64 22 67 35M52 22Q58 23 61 26')}`,
    showsEars: true,
  },
  braids: {
    mass: LONG,
    front: CENTRE_PART,
    strands: pair(
      Array.from({ length: 11 }, (_, row) => `M66 ${row * 5 + 38}L69 ${row * 5 + 41} 72 ${row * 5 + 38}`).join('') +
        'M53 19Q66 22 70 34M53 24Q60 26 65 34',
    ),
  },
  longCurls: { ...curls(52, 27, 35, 2.6, 23), front: pair(oval(61, 27, 5) + oval(66, 33, 4)) },
} satisfies Record<string, Cut>;

export type HairCut = keyof typeof CUTS;

export function drawHair(shape: HeadShape, id: HairCut): Ink[] {
  const { mass, front, strands, showsEars }: Cut = CUTS[id];
  return [
    ink('paper', whole('M50 76C62 86 86 84 88 97 70 97 60 97 50 97')),
    ink('solid', mass),
    ink('paper', whole('M50 60C54 60 58 60 58 62 58 84 58 82 64 86 64 97 56 97 50 97')),
    ink('line', pair('M58 64L58 76C58 85 70 85 82 90Q87 92 88 97')),
    ...stepBack([...(showsEars ? EARS : []), ...edged('paper', facePath(shape)), ...drawFeatures()]),
    ...(front ? [ink('solid', front)] : []),
    ink('accent', strands),
  ];
}
