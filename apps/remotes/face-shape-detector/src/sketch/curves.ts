import { clamp } from '@faceaura/measure';

export type Point = [x: number, y: number];
export type Curve = Point[];

/** Reads `x y x y …`. */
export function points(text: string): Curve {
  const numbers = text.trim().split(/\s+/).map(Number);
  return numbers.flatMap((x, index): Curve => (index % 2 ? [] : [[x, numbers[index + 1]]]));
}

function spline(a: number, b: number, c: number, d: number, t: number): number {
  return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** A smooth line through the points, by Catmull and Rom's method. */
export function smooth(through: Curve, steps = 4): Curve {
  const at = (index: number): Point => through[clamp(index, 0, through.length - 1)];
  return Array.from({ length: (through.length - 1) * steps + 1 }, (_, step) => {
    const index = Math.floor(step / steps);
    const t = (step % steps) / steps;
    const on = (axis: 0 | 1): number =>
      spline(at(index - 1)[axis], at(index)[axis], at(index + 1)[axis], at(index + 2)[axis], t);
    return [on(0), on(1)];
  });
}

export function curve(text: string, steps?: number): Curve {
  return smooth(points(text), steps);
}

export function mirror(line: Curve): Curve {
  return line.map(([x, y]) => [100 - x, y]);
}

/** Joins a right half that starts on the midline to its mirror image. */
export function whole(half: Curve): Curve {
  return [...mirror(half).reverse(), ...half];
}

// These run some 100,000 times for a report, where destructuring a point costs more than the sums.

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function gap(from: Point, to: Point): number {
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
}

export function lengthOf(line: Curve): number {
  return line.reduce((total, point, index) => total + (index && gap(point, line[index - 1])), 0);
}

/** Points about `step` apart, over the part of the line between two shares of its length. */
export function along(line: Curve, step: number, from = 0, to = 1): Curve {
  const length = lengthOf(line);
  const count = Math.max(2, Math.round((length * (to - from)) / step));
  let [index, passed] = [1, 0];
  return Array.from({ length: count + 1 }, (_, each) => {
    const wanted = length * (from + ((to - from) * each) / count);
    while (index < line.length - 1 && passed + gap(line[index - 1], line[index]) < wanted) {
      passed += gap(line[index - 1], line[index++]);
    }
    return between(line[index - 1], line[index], (wanted - passed) / (gap(line[index - 1], line[index]) || 1));
  });
}

/** Moves each point sideways. `by` is given the share of the line that lies before it. */
export function shifted(line: Curve, by: (share: number, index: number) => number): Curve {
  return line.map((point, index) => {
    const before = line[Math.max(0, index - 1)];
    const after = line[Math.min(line.length - 1, index + 1)];
    const scale = by(index / (line.length - 1), index) / (gap(before, after) || 1);
    return [point[0] + (after[1] - before[1]) * scale, point[1] - (after[0] - before[0]) * scale];
  });
}

/** The outline of a band along the line. */
export function ribbon(line: Curve, width: (share: number, index: number) => number): Curve {
  const edge = (side: number): Curve => shifted(line, (share, index) => (side * width(share, index)) / 2);
  return [...edge(1), ...edge(-1).reverse()];
}

/** A brush stroke, pointed at both ends. It is a fill, so that it keeps its weight at any size. */
export function brush(line: Curve, width: number): Curve {
  return ribbon(line, (share) => width * Math.sin(Math.PI * share * 0.999) ** 0.7);
}

export function arc([x, y]: Point, radius: number, from = 0, sweep = 2 * Math.PI, steps = 12): Curve {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = from + (sweep * step) / steps;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export function contains(outline: Curve, [x, y]: Point): boolean {
  let isInside = false;
  for (let index = 0; index < outline.length; index++) {
    const from = outline[index];
    const to = outline[(index + 1) % outline.length];
    const isLevel = from[1] > y !== to[1] > y;
    if (isLevel && x < from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1])) isInside = !isInside;
  }
  return isInside;
}

/** From 0 to 1, and always the same for one seed: a cut is drawn alike on every device. */
export function chance(seed: number): number {
  const mixed = Math.imul(Math.round(seed * 97) + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

/** Points spread evenly but not in rows over the inside of the outline. */
export function scatter(outline: Curve, spacing: number, disorder = 0.6): Curve {
  const [xs, ys] = [0, 1].map((axis) => outline.map((point) => point[axis]));
  const [left, right, bottom] = [Math.min(...xs), Math.max(...xs), Math.max(...ys)];
  const spread: Curve = [];
  for (let y = Math.min(...ys), row = 0; y < bottom; y += spacing * 0.87, row++) {
    for (let x = left + ((row % 2) * spacing) / 2; x < right; x += spacing) {
      const stray = (seed: number): number => (chance(x * 7 + y * 131 + seed) - 0.5) * spacing * disorder;
      spread.push([x + stray(0), y + stray(1)]);
    }
  }
  return spread.filter((point) => contains(outline, point));
}
