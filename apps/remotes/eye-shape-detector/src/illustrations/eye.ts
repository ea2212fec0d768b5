// One eye on the 100 × 100 grid, with its inner corner on the left. `along` runs from that corner (0) to the outer (1).
import { brushPath, circlePath, clamp, curvePath, leafPath, type Point } from '@faceaura/measure';
import type { Stroke } from '@faceaura/tool-sdk';
import type { Lid, Shape } from '../traits';

const INNER = { x: 13, y: 63 };
const WIDTH = 64;
const IRIS = { along: 0.49, radius: 13.5 };

/** How far the lids bulge, how far the outer corner rises, and where along the upper lid is highest. */
const FORMS: Record<Shape, { above: number; below: number; rise: number; peak: number }> = {
  almond: { above: 15, below: 8.5, rise: 4, peak: 0.45 },
  round: { above: 19, below: 12.5, rise: 3, peak: 0.48 },
  narrow: { above: 11, below: 6, rise: 4, peak: 0.45 },
  upturned: { above: 13, below: 10, rise: 10, peak: 0.48 },
  downturned: { above: 16, below: 7.5, rise: -3.5, peak: 0.4 },
};

/** Where a brow is highest, by how much, and how far it starts from the inner corner. */
export interface Brow {
  peak: number;
  arch: number;
  start: number;
}

export const SOFT_BROW: Brow = { peak: 0.62, arch: 8, start: -2 };

export interface EyeSketch {
  /** A point on the upper lid, or `lift` above it. */
  upper(along: number, lift?: number): Point;
  lower(along: number, drop?: number): Point;
}

export function pointsAlong(from: number, to: number, at: (along: number, share: number) => Point, count = 7): Point[] {
  return Array.from({ length: count }, (_, step) => at(from + ((to - from) * step) / (count - 1), step / (count - 1)));
}

/** A smooth hump from 0 at both ends to 1 at `peak`. */
export function hump(along: number, peak: number): number {
  return Math.sin(Math.PI * clamp(along, 0, 1) ** (Math.log(0.5) / Math.log(peak)));
}

export function sketchOf(shape: Shape): EyeSketch {
  const { above, below, rise, peak } = FORMS[shape];
  const at = (along: number, height: number): Point => ({
    x: INNER.x + WIDTH * along,
    y: INNER.y - rise * along - height,
  });
  const bulge = (along: number, top: number): number => (hump(along, top) + 4 * along * (1 - along)) / 2;
  return {
    upper: (along, lift = 0) => at(along, above * bulge(along, peak - 0.05) + lift),
    lower: (along, drop = 0) => at(along, -below * bulge(along, 0.6) - drop),
  };
}

function discBetweenLids({ upper, lower }: EyeSketch, radius: number): { path: string; centre: Point } {
  const centre = { x: upper(IRIS.along).x, y: upper(IRIS.along).y * 0.6 + lower(IRIS.along).y * 0.4 };
  const rim = pointsAlong(
    0,
    2 * Math.PI,
    (angle) => {
      const x = centre.x + radius * Math.cos(angle);
      const along = (x - INNER.x) / WIDTH;
      return { x, y: clamp(centre.y + radius * Math.sin(angle), upper(along).y, lower(along).y) };
    },
    17,
  );
  return { path: curvePath(rim.slice(1), { closed: true }), centre };
}

export function drawBrow({ peak, arch, start }: Brow, tone: Stroke['tone']): Stroke {
  const line = pointsAlong(0, 1, (along) => ({
    x: INNER.x + start + (78 - start) * along,
    y: 30 + 2 * along - arch * hump(along, peak) ** 1.3,
  }));
  const thickness = [5.5, 6.2, 6, 5.4, 4.6, 2.8, 0];
  const top = line.map(({ x, y }, index) => ({ x: x + (index === 0 ? 2 : 0), y: y - thickness[index] }));
  return { path: leafPath(top, line), tone };
}

/** The bare eye, to be drawn over any shadow and under any liner. */
export function drawEye(eye: EyeSketch, lid: Lid = 'creased'): Stroke[] {
  const { upper, lower } = eye;
  const [upperLid, lowerLid] = [upper, lower].map((lidAt) => pointsAlong(0, 1, (along) => lidAt(along)));
  const iris = discBetweenLids(eye, IRIS.radius);
  const folds: Record<Lid, Point[][]> = {
    creased: [pointsAlong(0.04, 1, (along) => upper(along, 5 + 2.5 * hump(along, 0.55)))],
    hooded: [pointsAlong(0.03, 1.08, (along) => upper(along, 4.5 - 2.5 * along))],
    monolid: [],
  };
  return [
    { path: leafPath(upperLid, lowerLid), tone: 'paper' },
    { path: iris.path, tone: 'tint' },
    { path: iris.path, tone: 'line' },
    { path: circlePath(iris.centre, 5.2), tone: 'solid' },
    { path: circlePath({ x: iris.centre.x + 3.6, y: iris.centre.y - 3.2 }, 2), tone: 'paper' },
    { path: brushPath(upperLid, 2, 0.6), tone: 'solid' },
    { path: brushPath(lowerLid, 0.9, 0.6), tone: 'solid' },
    ...folds[lid].map((fold): Stroke => ({ path: brushPath(fold, 0.9), tone: 'solid' })),
  ];
}
