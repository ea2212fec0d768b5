import type { Texture } from '../answers';
import {
  along,
  arc,
  between,
  chance,
  contains,
  lengthOf,
  points,
  ribbon,
  scatter,
  shifted,
  type Curve,
  type Point,
} from '../../sketch/curves';
import type { Layer } from '../../sketch/layers';
import type { Cut } from './cut';

/** How far a lock swings to each side, and the length of one swing. */
const WAVES: Record<Texture, [swing: number, period: number]> = {
  straight: [0, 1],
  wavy: [1.5, 17],
  curly: [1.25, 8],
  coily: [0.5, 4],
};

/** The most of a lock that parts from its neighbours. */
const END = 14;
const CURLS = ['0 -3 4 -2 3 0', '-2 -2 1 -4 3 -2', '2 -2 4 1 2 2', '-3 0 -3 -3 0 -3', '2 1 3 -2 1 -2'].map(points);
const COILS = ['0 -2 2 -2 2 0', '-1 -1 0 -3 2 -2', '2 0 2 2 0 2', '-2 0 -2 -2 0 -2', '1 -2 2 0', '2 0 1 2'].map(points);
const DOT = [points('0 0')];

function endOf(line: Curve): number {
  return Math.floor(line.length * Math.max(0.62, 1 - END / lengthOf(line)));
}

/** Hairs beside a lock, which leave it a little at their ends. */
function strays(line: Curve, seed: number): Curve[] {
  return [-1, 1].map((side) => {
    const [from, to] = [0.2 * chance(seed + side), 1 - 0.15 * chance(seed + 9 * side)];
    const part = line.slice(Math.floor(from * line.length), Math.ceil(to * line.length));
    return shifted(part, (share) => side * (0.5 + 1.3 * chance(seed + 20 * side) * share));
  });
}

function waved(line: Curve, texture: Texture, seed: number, depth: number): Curve {
  const [swing, period] = WAVES[texture];
  const length = lengthOf(line);
  const phase = chance(seed) * (texture === 'wavy' ? 1.3 : 6);
  return shifted(along(line, swing ? period / 8 : 1.8), (share) => {
    const travelled = share * length;
    return (
      depth *
      swing *
      Math.min(1, travelled / (texture === 'wavy' ? 38 : 12)) *
      Math.sin((2 * Math.PI * travelled) / period + phase)
    );
  });
}

/** Loose hair: pointed locks, and the light on them. Short hair has too little length for waves of full `depth`. */
export function locks(lines: Curve[], texture: Texture, isBlunt: boolean, depth = 1): Layer[] {
  const drawn = lines.map((line, index) => waved(line, texture, index, depth));
  // Locks lie so close that only the outer ones and the ends have an edge.
  const bodies = drawn.map((line, index) => {
    const isInner = index > 0 && index < drawn.length - 1;
    const shown = isInner ? line.slice(endOf(line)) : line;
    const [length, tip] = [lengthOf(shown), Math.min(lengthOf(line) / 3, isBlunt ? 6 : 15)];
    const root = (share: number): number => (isInner ? 1 : (share * length) / 5);
    return ribbon(shown, (share) => 3 * Math.min(1, root(share), (isBlunt ? 0.7 : 0) + ((1 - share) * length) / tip));
  });
  const joined = drawn.map((line) => line.slice(0, endOf(line) + 2));
  const [first, last] = [joined[0], joined[joined.length - 1]];
  const mass = [
    ...first,
    ...joined.map((line) => line[line.length - 1]),
    ...last.toReversed(),
    ...joined.map(([root]) => root).reverse(),
  ];
  const lights = drawn.flatMap((line, index) => {
    const pieces = Math.ceil(lengthOf(line) / 36);
    return Array.from({ length: pieces }, (_, piece) => {
      const [from, to] = [0.06 + 0.3 * chance(index + piece / 7), 0.92 - 0.3 * chance(index + 50 + piece / 7)];
      const [start, end] = [from, to].map((share) => Math.round((line.length * (piece + share)) / pieces));
      return line.slice(start, end + 1);
    });
  });
  const isBright = (index: number): boolean => chance(index + 99) > 0.62;
  return [
    ['solid', [mass, ...bodies]],
    ['tint', lights.filter((_, index) => isBright(index)), { width: 0.45, sketched: () => drawn }],
    [
      'tint',
      lights.filter((_, index) => !isBright(index)),
      {
        width: 0.22,
        sketched: () => drawn.flatMap((line, index) => strays(line, index).slice(Number(texture !== 'straight'))),
      },
    ],
  ];
}

/** Hair that stands by itself: a mass with a broken edge, and a light on each curl. */
export function curls(outline: Curve, edge: Curve, isCoily: boolean): Layer[] {
  const size = isCoily ? 0.95 : 1.6;
  const bumps = along(edge, size + 1.1);
  const lights = scatter(outline, isCoily ? 3.1 : 3.7).filter(([x, y]) => contains(outline, [x + size, y - size]));
  return [
    ['solid', [outline]],
    ['solid', [bumps], { width: size * 2.2, marks: DOT }],
    [
      'tint',
      [lights],
      {
        width: isCoily ? 0.3 : 0.4,
        marks: isCoily ? COILS : CURLS,
        sketched: () => [scatter(outline, 2.4), along(edge, 1.8)],
      },
    ],
  ];
}

/** Braids, twists or locs, each with the turns of its strands. */
export function ropes(lines: Curve[], weave: Cut['weave'], width = 2.9): Layer[] {
  const plaited = (share: number, index: number): number =>
    width * (1 - 0.2 * Math.abs(Math.cos((index * Math.PI) / 4))) * Math.min(1, 0.3 + (1 - share) * 5);
  const turns = lines.flatMap((rope, seed) => {
    const line = along(rope, Math.min(2.8, width * 0.68));
    const [left, right] = [1, -1].map((side) => shifted(line, () => side * width * 0.36));
    return line.slice(2).flatMap((_, index): Curve[] => {
      if (weave === 'locs')
        return chance(index + seed / 9) < 0.35 ? [[left[index], between(line[index], right[index + 1], 0.4)]] : [];
      if (weave === 'twists') return [[left[index], right[index + 1]]];
      return [[(index % 2 ? left : right)[index], line[index + 1]]];
    });
  });
  return [
    width > 3
      ? ['solid', lines.map((line) => ribbon(along(line, width * 0.15), plaited))]
      : ['solid', lines, { width: width * 0.92 }],
    ['tint', turns, { width: 0.2 + width / 14 }],
    ...(weave === 'locs'
      ? [['tint', lines.map((line) => shifted(line, () => width * 0.3)), { width: 0.2 }] satisfies Layer]
      : []),
  ];
}

/** Hair wound into a bun or a knot. */
export function wound(centre: Point, radius: number): Layer[] {
  const turns = [-0.9, -0.65, -0.35, 0, 0.3, 0.6, 0.85].map((bow, index) => {
    const half = arc([0, 0], radius * 0.92, -1.3 + 0.4 * chance(index), 2.3, 8);
    return half.map(([x, y]): Point => [centre[0] + x * bow * 0.8 - y * 0.6, centre[1] + x * bow * 0.6 + y * 0.8]);
  });
  return [
    ['solid', [arc(centre, radius, 0, undefined, 20)]],
    ['tint', turns, { width: 0.35 }],
  ];
}
