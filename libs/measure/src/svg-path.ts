import { round } from './numbers';
import { between, distance, type Point } from './point';

function pair({ x, y }: Point): string {
  return `${round(x, 1)} ${round(y, 1)}`;
}

/** SVG path data for straight lines through the points. */
export function linePath(points: readonly Point[], { closed = false } = {}): string {
  return `M${points.map(pair).join('L')}${closed ? 'Z' : ''}`;
}

/** SVG path data for a smooth curve through the points: a Catmull-Rom spline, written as Béziers. */
export function curvePath(points: readonly Point[], { closed = false } = {}): string {
  const count = points.length;
  const at = (index: number): Point =>
    points[closed ? (index + count) % count : Math.min(count - 1, Math.max(0, index))];
  const handle = (point: Point, from: Point, to: Point): Point => {
    const step = between(from, to, 1 / 6);
    return { x: point.x + step.x - from.x, y: point.y + step.y - from.y };
  };
  const segments = Array.from({ length: closed ? count : count - 1 }, (_, index) => {
    const [before, start, end, after] = [-1, 0, 1, 2].map((offset) => at(index + offset));
    // Relative to the rounded start, so that rounding does not add up along the curve.
    const step = ({ x, y }: Point): string =>
      pair({ x: round(x, 1) - round(start.x, 1), y: round(y, 1) - round(start.y, 1) });
    const command = index === 0 ? `c${step(handle(start, before, end))} ` : index === 1 ? 's' : ' ';
    return `${command}${step(handle(end, after, start))} ${step(end)}`;
  });
  return `M${pair(points[0])}${segments.join('').replaceAll(' -', '-')}${closed ? 'Z' : ''}`;
}

export function circlePath({ x, y }: Point, radius: number): string {
  const r = round(radius, 1);
  return `M${pair({ x: x - r, y })}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

/** A dimension line, with a tick across each end. */
export function spanPath(a: Point, b: Point, tickLength: number): string {
  const reach = tickLength / 2 / (distance(a, b) || 1);
  const [dx, dy] = [(a.y - b.y) * reach, (b.x - a.x) * reach];
  const tick = ({ x, y }: Point): string =>
    linePath([
      { x: x - dx, y: y - dy },
      { x: x + dx, y: y + dy },
    ]);
  return tick(a) + linePath([a, b]) + tick(b);
}
