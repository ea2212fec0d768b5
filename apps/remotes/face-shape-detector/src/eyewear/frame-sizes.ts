import type { Glasses } from '@faceaura/measure';
import type { OwnFrame } from './own-frame';

/** As shops print it, in millimetres: `52□18` is a 52 mm lens and an 18 mm bridge. */
export interface FrameSize {
  lens: number;
  bridge: number;
  /** The whole front: both lenses, the bridge and the end pieces. */
  width: number;
}

/** What a size is worked out from: the width that fits, give or take `margin`, or a pair that fits. */
export interface Sizing {
  width: number;
  margin: number;
  own?: OwnFrame;
}

/** Each style's bridge, and how far its end piece reaches beyond the lens, in millimetres. */
const BUILDS: Record<Glasses, [bridge: number, endPiece: number]> = {
  rectangular: [18, 8],
  roundFrames: [20, 9],
  ovalFrames: [18, 8],
  panto: [20, 9],
  deep: [18, 9],
  catEye: [16, 9],
  browline: [20, 9],
  aviator: [16, 5],
  geometric: [20, 8],
  rimless: [18, 8],
};

/** The lens widths in which frames are commonly made. */
const LENSES = [42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62];

/** In sizes from the one that fits. */
const FITS = { narrower: -1, fitted: 0, wider: 1 };

export type Fit = keyof typeof FITS;

export function isFrame(value: unknown): value is Glasses {
  return Object.hasOwn(BUILDS, String(value));
}

export function readFit(value: unknown): Fit {
  return value === 'narrower' || value === 'wider' ? value : 'fitted';
}

/** The size of this style whose front is nearest to a width, or that has a pair's own numbers; or its neighbour. */
export function frameSize(id: Glasses, fitting: number | OwnFrame, fit: Fit = 'fitted'): FrameSize {
  const [usualBridge, endPiece] = BUILDS[id];
  const step = 2 * FITS[fit];
  const sized = (lens: number, bridge: number): FrameSize => ({ lens, bridge, width: 2 * (lens + endPiece) + bridge });
  if (typeof fitting !== 'number') return sized(fitting.lens + step, fitting.bridge);
  const ideal = (fitting - usualBridge) / 2 - endPiece + step;
  return sized(LENSES.find((each) => each + 1 >= ideal) ?? LENSES[LENSES.length - 1], usualBridge);
}

export function shopNotation({ lens, bridge }: FrameSize): string {
  return `${lens}□${bridge}`;
}

/** A photo does not show the arm. Makers lengthen it in steps of 5 mm, from 135 to 150, as the front widens. */
export function armLength(frontWidth: number): number {
  return 135 + 5 * [130, 140, 148].filter((from) => frontWidth >= from).length;
}
