import { clamp, hairlinePoint, lookSpace, SIDES, type FaceFrame, type FacePoint } from '@faceaura/measure';
import type { Curve, Point } from './curves';

/** The head that looks are fitted to. */
export interface Sitter {
  frame: FaceFrame;
  /** In face widths above the eyes. */
  hairline: number;
}

/**
 * Where a point of the face is seen on the plane `depth` mm behind the eyes. A flat drawing made of such points fits the
 * photo exactly, however the head was turned.
 */
export function seenOn({ frame }: Sitter, depth: number): (point: FacePoint) => Point {
  const { toPhoto } = lookSpace(frame);
  const [origin, right, below] = [toPhoto([0, 0, depth]), toPhoto([1, 0, depth]), toPhoto([0, 1, depth])];
  const [a, b, c, d] = [right.x - origin.x, right.y - origin.y, below.x - origin.x, below.y - origin.y];
  return (point) => {
    const seen = frame.toPhoto(point);
    const [x, y] = [seen.x - origin.x, seen.y - origin.y];
    return [(d * x - c * y) / (a * d - b * c), (a * y - b * x) / (a * d - b * c)];
  };
}

/** Joins the pairs by straight lines, and runs on beyond them at `slope`. */
function through(pairs: Curve, slope: number): (value: number) => number {
  return (value) => {
    const next = pairs.findIndex(([from]) => from > value);
    const [from, to] = pairs[next < 0 ? pairs.length - 1 : Math.max(0, next - 1)];
    return to + (value - from) * (next > 0 ? (pairs[next][1] - to) / (pairs[next][0] - from) : slope);
  };
}

export interface Fit {
  /** From the drawn head's grid to millimetres. */
  place(point: Point): Point;
  mmPerUnit: number;
}

/** Stretches the drawn head, so that its hairline, brows, cheekbones and chin are level with the sitter's. */
export function fitTo(sitter: Sitter, depth: number): Fit {
  const { frame, hairline } = sitter;
  const seen = seenOn(sitter, depth);
  const [right, left] = SIDES.map((side) => seen(frame.point(`${side}Cheekbone`)));
  const brows = SIDES.map((side) => seen(frame.point(`${side}BrowPeak`))[1]);
  const [top, chin] = [seen(hairlinePoint(frame, hairline)), seen(frame.point('chin'))];
  const mmPerUnit = (left[0] - right[0]) / 35;
  const middle = (left[0] + right[0]) / 2;
  const across = through(
    [
      [0, 0],
      [13.6, 14.8],
      [18.4, 18],
    ],
    0.95,
  );
  // Seen from the front, a real crown shows less than the drawn one.
  const levels: Curve = [
    [0, top[1] - 30.4 * 0.68 * mmPerUnit],
    [30.4, top[1]],
    [41, (brows[0] + brows[1]) / 2],
    [74.8, chin[1]],
  ];
  const down = through(levels, mmPerUnit);
  function place([x, y]: Point): Point {
    const out = Math.abs(x - 50);
    // A real hairline is more arched, too.
    const arch = 2.2 * Math.min(1.7, (out / 14) ** 2) * clamp((42 - y) / 12, 0, 1);
    // On a turned head, the parting and the fringe move further than the sides.
    const turn = (top[0] - middle) * Math.max(0, 1 - (out / 18) ** 2) * clamp(Math.min(y - 12, 64 - y) / 18, 0, 1);
    return [
      middle + turn + Math.sign(x - 50) * (out + (across(out) - out) * clamp((y - 24) / 10, 0, 1)) * mmPerUnit,
      down(y + arch),
    ];
  }
  return { place, mmPerUnit };
}
