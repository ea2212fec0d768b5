import type { Ink } from '../ink';
import { drawHead, LASHES, type HeadShape } from './head';
import { edged, ink, move, oval, pair } from './pen';

interface Frame {
  /** The right lens. */
  lens: string;
  /** How much larger than the lens its rim is; wire rims have none. */
  rim?: number;
  /** A heavy part, such as a brow bar. */
  bar?: string;
}

const FRAMES = {
  rectangular: { lens: 'M56 42L74 42Q76 42 76 44L75 52Q75 54 72 54L58 54Q55 54 55 51L54 44Q54 42 56 42Z', rim: 1.2 },
  roundFrames: { lens: oval(64.5, 48, 10), rim: 1.13 },
  deep: { lens: 'M58 40L73 40Q77 40 77 45L75 56Q74 60 69 60L61 60Q56 60 55 55L54 45Q54 40 58 40Z', rim: 1.2 },
  catEye: {
    lens: 'M54 46C56 41 68 41 77 41 77 51 72 56 64 56 58 56 54 52 54 46Z',
    rim: 1.12,
    bar: 'M53 45C58 38 72 41 82 36L77 47 76 42Q60 40 53 47Z',
  },
  browline: {
    lens: 'M54 43L76 43C77 52 73 57 65 57 57 57 54 51 54 43Z',
    bar: 'M53 47C52 39 60 39 80 40L80 45 76 47C76 41 55 41 55 47Z',
  },
  aviator: { lens: 'M54 45C55 39 74 39 76 45 79 54 75 61 68 60 60 59 53 52 54 45Z', bar: 'M50 40L62 40 62 41 50 41Z' },
  panto: { lens: 'M54 46C54 38 76 38 76 46 76 61 54 61 54 46Z', rim: 1.2 },
  geometric: { lens: 'M54 46L59 40 71 40 76 46 72 57 59 57Z', rim: 1.1 },
  rimless: { lens: 'M54 43L76 43C77 59 54 59 54 43Z' },
  ovalFrames: { lens: oval(65, 48, 11, 7.5) },
} satisfies Record<string, Frame>;

export type Glasses = keyof typeof FRAMES;

export function drawGlasses(shape: HeadShape, id: Glasses): Ink[] {
  const { lens, rim, bar }: Frame = FRAMES[id];
  const rims = rim ? [ink('solid', pair(move(lens, (x, y) => [65 + (x - 65) * rim, 48 + (y - 48) * rim])))] : [];
  return [
    ...drawHead(shape),
    ...rims,
    ink('paper', pair(lens)),
    ...edged('tint', pair(lens)),
    ink('line', `M46 46Q50 42 54 46${pair('M75 45L80 44')}`),
    ...(bar ? [ink('solid', pair(bar))] : []),
    LASHES,
  ];
}
