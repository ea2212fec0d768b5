import { mean, type PointName } from '@faceaura/measure';
import type { Offset } from './offsets';

/** The differences that a person can see in a mirror. */
export const DIFFERENCES = ['higherBrow', 'moreOpenEye', 'higherMouthCorner', 'widerJaw'] as const;

export type Difference = (typeof DIFFERENCES)[number];

/** Sides are the photo's: a selfie may be mirrored, so the person's own left cannot be known. */
export type Lean = 'left' | 'right' | 'even';

/** Each is positive when it is true of the right of the photo. */
export function differencesOf(offsets: readonly Offset[]): Record<Difference, number> {
  const meanOf = (axis: 'across' | 'down', ...names: PointName[]): number =>
    mean(offsets.filter(({ left }) => names.includes(left)).map((offset) => offset[axis]));
  return {
    higherBrow: -meanOf('down', 'leftBrowOuter', 'leftBrowPeak', 'leftBrowInner'),
    moreOpenEye: meanOf('down', 'leftEyeBottom') - meanOf('down', 'leftEyeTop'),
    higherMouthCorner: -meanOf('down', 'leftMouthCorner'),
    widerJaw: meanOf('across', 'leftJaw', 'leftJawAngle'),
  };
}

/** A side is named only when the difference exceeds `least`. */
export function leanOf(difference: number, least: number): Lean {
  if (Math.abs(difference) <= least) return 'even';
  return difference > 0 ? 'right' : 'left';
}
