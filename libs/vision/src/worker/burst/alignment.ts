import { mean, sum, type PhotoPoint } from '@faceaura/measure';

/** A shift, a turn and a change of size. It leaves every proportion as it was. */
export interface Alignment {
  scale: number;
  move(point: PhotoPoint): PhotoPoint;
}

function centreOf(points: readonly PhotoPoint[]): PhotoPoint {
  return { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
}

/** What best lays `from` on `to`, by least squares (Procrustes in a plane). */
export function alignmentOf(from: readonly PhotoPoint[], to: readonly PhotoPoint[]): Alignment {
  const [start, end] = [centreOf(from), centreOf(to)];
  const pairs = from.map((point, index) => ({
    x: point.x - start.x,
    y: point.y - start.y,
    u: to[index].x - end.x,
    v: to[index].y - end.y,
  }));
  const spread = sum(pairs.map(({ x, y }) => x * x + y * y));
  const cos = sum(pairs.map(({ x, y, u, v }) => x * u + y * v)) / spread;
  const sin = sum(pairs.map(({ x, y, u, v }) => x * v - y * u)) / spread;
  return {
    scale: Math.hypot(cos, sin),
    move: ({ x, y }) => ({
      x: end.x + cos * (x - start.x) - sin * (y - start.y),
      y: end.y + sin * (x - start.x) + cos * (y - start.y),
    }),
  };
}
