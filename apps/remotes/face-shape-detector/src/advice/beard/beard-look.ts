import { clamp, placeAt, placesAlong, SIDES, type PointName, type Side } from '@faceaura/measure';
import type { Look, LookLayer, Place } from '@faceaura/tool-sdk';
import { CORNERS, LONG_BEARD, SAG, STUBBLE, type Beard } from './beards';
import { along, chance, contains, scatter, smooth, type Curve, type Point } from '../../sketch/curves';
import { linesPath } from '../../sketch/path';
import { seenOn, type Sitter } from '../../sketch/sitter';

const INK = '#1a1511';
const CHALK = '#f3e7c9';
/** In mm behind the eyes: about where the cheeks lie. */
const DEPTH = 8;

/** A point of the skin, and how many millimetres outwards and down from it. */
type Pin = [name: PointName, out?: number, down?: number];

function beardEdge({ lengths: [cheeks, chin], base, cheekLine }: Beard, side: Side): Pin[] {
  const [bulk, length] = [cheeks * 0.35, chin * 0.7];
  const corner = length * CORNERS[base];
  const underChin: Pin[] = [['chin', 0, 2 + length]];
  if (cheekLine === 'shaved') {
    return [
      [`${side}MouthCorner`, 3, -8],
      [`${side}MouthCorner`, 9, 4],
      [`${side}ChinCorner`, -1, -2],
      [`${side}ChinSide`, -9, 5 + corner],
      ...underChin,
    ];
  }
  const sag = SAG[cheekLine] * 2.6;
  return [
    [`${side}MouthCorner`, 6, -7],
    [`${side}LowerCheek`, 7, sag - 7],
    [`${side}Cheekbone`, -9, 16 + sag / 2],
    [`${side}Cheekbone`, -5, 0],
    [`${side}Cheekbone`, 0, 0],
    [`${side}Earlobe`, 1 + bulk * 0.7],
    [`${side}JawAngle`, 1 + bulk, 2 + corner * 0.35],
    [`${side}ChinSide`, 1 + bulk * 0.7, 3 + corner],
    ...underChin,
  ];
}

function moustacheEdge({ lengths: [, , lip] }: Beard, side: Side): Pin[] {
  const tip: Pin = [`${side}MouthCorner`, 4 + lip / 4, 2 + lip / 4];
  return [
    ['subnasale', 0, 3],
    [`${side}NoseBase`, -1, 5],
    [`${side}MouthCorner`, 3, -9],
    tip,
    tip,
    [`${side}MouthCorner`, -4, -1],
    ['upperLipTop', 0, 1],
  ];
}

/** The bare skin under the lower lip, on each side of the tuft. */
function mouthEdge(side: Side): Pin[] {
  return [
    ['upperLipTop'],
    [`${side}LipPeak`],
    [`${side}MouthCorner`, 0, -1],
    [`${side}MouthCorner`, -4, 7],
    ['lowerLipBottom', 10, 5],
    ['lowerLipBottom', 0, 2],
  ];
}

/** The beard as a wash of ink with its hairs in chalk. It moves with the jaw. */
export function beardLook(beard: Beard, sitter: Sitter): Look {
  const { frame } = sitter;
  const [cheeks, chin, lip] = beard.lengths;
  const seen = seenOn(sitter, DEPTH);
  const closed = (edge: (side: Side) => Pin[]): { places: Place[]; outline: Curve } => {
    const [right, left] = SIDES.map((side, isLeft) =>
      edge(side).map(([name, out = 0, down = 0]) => ({
        name,
        x: Math.round(isLeft ? out : -out),
        y: Math.round(down),
      })),
    );
    const pins = [...left, ...right.toReversed().slice(1)];
    const flat = pins.map(({ name, x, y }): Point => [seen(frame.point(name))[0] + x, seen(frame.point(name))[1] + y]);
    return { places: pins.map(({ name, x, y }) => placeAt(name, x, y)), outline: smooth([...flat, flat[0]], 2) };
  };
  const body = closed((side) => [['subnasale', 0, 5], ...beardEdge(beard, side)]);
  const moustache = closed((side) => moustacheEdge(beard, side));
  const mouth = closed(mouthEdge);

  const wash = (mm: number): string => `${INK}${Math.round(clamp(44 + mm * 14, 0, 205)).toString(16)}`;
  const [[, ear], [middle, bottom]] = [seen(frame.point('leftEarlobe')), seen(frame.point('chin'))];
  const lengthAt = ([, y]: Point): number =>
    clamp(chin + (cheeks ? (cheeks - chin) * clamp((bottom - 15 - y) / (bottom - ear - 25), 0, 1) : 0), 0, 60);
  const hair = (root: Point, mm: number, lean: number, seed: number): Curve => {
    const length = clamp(mm * 0.4, 1, 13) * (0.7 + 0.6 * chance(seed));
    return [root, [root[0] + (lean + (chance(seed + 7) - 0.5) * 0.5) * length, root[1] + length]];
  };
  const isIn =
    (outline: Curve) =>
    (line: Curve): boolean =>
      line.every((point) => contains(outline, point) && !contains(mouth.outline, point));
  const strands = (roots: Curve): Curve[] =>
    roots.map((root, index) => hair(root, lengthAt(root), (middle - root[0]) / 170, index));
  const hairs = strands(scatter(body.outline, clamp(4 + chin / 14, 4.4, 7))).filter(isIn(body.outline));
  const whiskers = scatter(moustache.outline, lip > chin ? 1.5 : 2.3)
    .map(([x, y], index) => hair([x, y - lip / 8], lip * 0.8, (x - middle) / 32, index))
    .filter(([root]) => root[1] > seen(frame.point('subnasale'))[1] + 1);
  // Stubble is darker than the skin round it, and longer hair catches the light.
  const drawn = (lines: Curve[], isDark: boolean): LookLayer => ({
    paths: [linesPath(lines, 1, 1)],
    colour: isDark ? `${INK}b3` : `${CHALK}59`,
    width: isDark ? 0.5 : 0.35,
    depth: DEPTH,
  });
  // Loose ends, which start just inside the edge.
  const ends = strands(
    along(body.outline, 2.5)
      .filter(([x, y]) => y > ear || Math.abs(x - middle) > 35)
      .map(([x, y]): Point => [x, y - lengthAt([x, y]) / 5 - 1]),
  );
  const holes = [mouth.places];
  const shade = {
    from: placeAt('leftEarlobe'),
    to: placeAt('leftEarlobe', 0, Math.round(bottom - ear - 20)),
    colours: [wash(chin)],
  };
  const layers: LookLayer[] = [
    { curves: [body.places], holes, colour: wash(cheeks || chin), gradient: shade, softness: 1.3 },
    {
      curves: [moustache.places],
      holes: [placesAlong('lips')],
      colour: wash(lip),
      opacity: 0.5,
      softness: 1.2,
    },
    ...(chin > STUBBLE ? [drawn(ends, true)] : []),
    drawn(hairs, chin <= STUBBLE),
    drawn(
      whiskers.filter((_, index) => index % 4 > 0),
      true,
    ),
    ...(lip > STUBBLE
      ? [
          drawn(
            whiskers.filter((_, index) => index % 4 === 0),
            false,
          ),
        ]
      : []),
  ];
  return { layers, ...(chin >= LONG_BEARD && { view: 'head' }) };
}
