import { mean, rotate, sum, type FaceFrame, type FacePoint } from '@faceaura/measure';
import { PAIRS } from './pairs';

/** The line along which the two sides of a face meet best. */
export interface Fold {
  /** The point measured from the fold: x across it, and y along it. */
  straighten(point: FacePoint): FacePoint;
  /** The reverse of `straighten`. */
  restore(point: FacePoint): FacePoint;
}

function turn(point: FacePoint, angle: number): FacePoint {
  return { ...rotate(point, angle), z: point.z };
}

/** A least-squares fit over all pairs, so that one uneven feature cannot tilt the line and blame the others. */
export function findFold(frame: FaceFrame): Fold {
  const pairs = PAIRS.map(({ right, left }) => [frame.point(right), frame.point(left)]);
  const [x, y] = (['x', 'y'] as const).map((axis) => mean(pairs.flat().map((point) => point[axis])));
  const shift = (point: FacePoint, sign: number): FacePoint => ({
    x: point.x + sign * x,
    y: point.y + sign * y,
    z: point.z,
  });
  const centred = pairs.map((pair) => pair.map((point) => shift(point, -1)));
  const lean =
    Math.atan2(
      -sum(centred.map(([a, b]) => a.x * b.y + a.y * b.x)),
      sum(centred.map(([a, b]) => a.y * b.y - a.x * b.x)),
    ) / 2;
  return {
    straighten: (point) => turn(shift(point, -1), -lean),
    restore: (point) => shift(turn(point, lean), 1),
  };
}
