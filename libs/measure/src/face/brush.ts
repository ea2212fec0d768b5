import { between, distance, type Point } from '../point';
import { curvePath } from '../svg-path';

/** SVG path data for the shape between two curves that run the same way; its two ends stay sharp. */
export function leafPath(one: readonly Point[], other: readonly Point[]): string {
  return `${curvePath(one)}L${curvePath(other.toReversed()).slice(1)}Z`;
}

/** A brush stroke to fill: pointed at both ends, and `width` wide at `swell`, a share of the way along. */
export function brushPath(points: readonly Point[], width: number, swell = 0.5): string {
  const last = points.length - 1;
  const side = (sign: number): Point[] =>
    points.map((point, index) => {
      const [before, after] = [points[Math.max(0, index - 1)], points[Math.min(last, index + 1)]];
      const along = index / last;
      const fullness = Math.sin((Math.PI / 2) * (along < swell ? along / swell : (1 - along) / (1 - swell)));
      const reach = (sign * width * fullness) / 2 / (distance(before, after) || 1);
      return { x: point.x + (before.y - after.y) * reach, y: point.y + (after.x - before.x) * reach };
    });
  return leafPath(side(1), side(-1));
}

/** Pulls each point a little towards its neighbours, which takes the landmarks' jitter out of a line. */
export function soften<Space extends string>(points: readonly Point<Space>[]): Point<Space>[] {
  return points.map((point, index) =>
    index === 0 || index === points.length - 1
      ? point
      : between(point, between(points[index - 1], points[index + 1]), 0.3),
  );
}
