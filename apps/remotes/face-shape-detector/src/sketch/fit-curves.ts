// A line of many points, as a few curves. It is the costliest part of a report, so its loops allocate nothing.
import { gap, type Curve, type Point } from './curves';

/** A line to its one point, or a Bézier curve to its last. */
export type Segment = Curve;
/** One line or outline. Its first segment is the move to its start. */
export type Figure = Segment[];

/** The points of the stretch in hand: the share of its chord along which each lies, and how far it is from the chord. */
const [along, across]: number[][] = [[], []];

/** Twice the area of the triangle, which is positive if it winds clockwise. */
function turn(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/**
 * One segment that follows the line between two of its points, if there is one. Along a chord from 0 to 1, a curve whose
 * control point is at (0.5 + lean, 2 × rise) passes through (t + 2 × lean × t(1 − t), 4 × rise × t(1 − t)).
 */
function segmentFor(line: Curve, from: number, to: number, unseen: number): Segment | undefined {
  const start = line[from];
  const end = line[to];
  const span = gap(start, end);
  if (span < unseen) return undefined;
  const dx = (end[0] - start[0]) / span;
  const dy = (end[1] - start[1]) / span;
  let stray = 0;
  let area = 0;
  let moment = 0;
  along[0] = across[0] = 0;
  for (let at = 1; at <= to - from; at++) {
    const point = line[from + at];
    const u = (along[at] = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / span);
    const v = (across[at] = (point[1] - start[1]) * dx - (point[0] - start[0]) * dy);
    if ((along[at - 1] - u) * span > unseen) return undefined;
    const strip = ((u - along[at - 1]) * (v + across[at - 1])) / 2;
    area += strip;
    moment += (strip * (u + along[at - 1] - 1)) / 2;
    stray = Math.max(stray, Math.abs(v));
  }
  if (stray <= unseen) return [end];

  // The curve with the same area and centre of gravity.
  const lean = (5 * moment) / area;
  const rise = 1.5 * area;
  const pace = 1 + 2 * lean;
  if (!(Math.abs(lean) < 0.5)) return undefined;
  // Without the middle of each side, any corner would pass for a curve.
  for (let half = 1; half < 2 * (to - from); half++) {
    const u = (along[half >> 1] + along[(half + 1) >> 1]) / 2;
    const v = (across[half >> 1] + across[(half + 1) >> 1]) / 2;
    const t = (2 * u) / (pace + Math.sqrt(pace * pace - 8 * lean * u));
    const slope = (4 * rise * (1 - 2 * t)) / (span * (pace - 4 * lean * t));
    if (!(Math.abs(4 * rise * t * (1 - t) - v) <= unseen * Math.min(2, Math.sqrt(1 + slope * slope)))) return undefined;
  }
  const reach = (0.5 + lean) * span;
  return [[start[0] + dx * reach - dy * 2 * rise, start[1] + dy * reach + dx * 2 * rise], end];
}

/** Each segment reaches as far as it can, and strays at most `unseen` from the line. */
export function fitLine(line: Curve, unseen: number): Figure {
  const figure: Figure = [[line[0]]];
  for (let from = 0; from < line.length - 1;) {
    let reached = from + 1;
    let segment = [line[reached]];
    for (let step = 8; step >= 1 && reached < line.length - 1;) {
      const to = Math.min(reached + step, line.length - 1);
      const longer = segmentFor(line, from, to, unseen);
      if (longer) {
        reached = to;
        segment = longer;
      } else step /= 2;
    }
    figure.push(segment);
    from = reached;
  }
  return figure;
}

/** Shapes that overlap in one path must wind the same way, or they cut holes in each other. */
export function fitShape(shape: Curve, unseen: number): Figure {
  const area = shape.reduce((total, point, index) => total + (index && turn(shape[0], shape[index - 1], point)), 0);
  const outline = shape.concat([shape[0]]);
  const figure = fitLine(area < 0 ? outline.reverse() : outline, unseen);
  // A fill closes itself.
  return figure[figure.length - 1].length === 1 ? figure.slice(0, -1) : figure;
}
