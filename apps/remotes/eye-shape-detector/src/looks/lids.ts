import { clamp, leafOf, lookSpace, placesAlong, type FaceFrame, type Side } from '@faceaura/measure';
import type { Place } from '@faceaura/tool-sdk';

/** Further from the lashes than this many millimetres, skin no longer moves with a blink. */
const MOVING_LID = 3.5;

/** A place `along` a lid from the inner corner (0) to the outer (1), and millimetres `away` from the eye and `out` to the temple. */
export type OnLid = (along: number, away?: number, out?: number) => Place;

export interface Lids {
  upper: OnLid;
  lower: OnLid;
  opening: Place[];
}

export function lidsOf(frame: FaceFrame, side: Side): Lids {
  const { place, pin } = lookSpace(frame);
  const outward = side === 'left' ? 1 : -1;

  function onLid(name: 'UpperLid' | 'LowerLid', down: number): OnLid {
    const points = frame.contour(`${side}${name}`).map(place).reverse();
    const shares = points.map(([x]) => (x - points[0][0]) / (points[points.length - 1][0] - points[0][0]));
    return (along, away = 0, out = 0) => {
      const next = clamp(shares.findLastIndex((share) => share <= along) + 1, 1, points.length - 1);
      const part = (along - shares[next - 1]) / (shares[next] - shares[next - 1] || 1);
      const [x, y] = [0, 1].map((axis) => {
        const [from, to] = [points[next - 1][axis] ?? 0, points[next][axis] ?? 0];
        return from + (to - from) * part;
      });
      const isStill = down < 0 && away > MOVING_LID;
      return pin([x + outward * out, y + down * away, 0], `${side}${isStill ? 'LidFold' : name}`);
    };
  }

  const [upper, lower] = [onLid('UpperLid', -1), onLid('LowerLid', 1)];
  return { upper, lower, opening: leafOf(placesAlong(`${side}UpperLid`), placesAlong(`${side}LowerLid`)) };
}
