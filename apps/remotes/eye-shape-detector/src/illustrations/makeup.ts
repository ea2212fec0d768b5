import { between, brushPath, leafPath, type Point } from '@faceaura/measure';
import type { Stroke } from '@faceaura/tool-sdk';
import { drawBrow, drawEye, hump, pointsAlong, SOFT_BROW, type Brow, type EyeSketch } from './eye';
import type { Lid } from '../traits';

/** A stretch of a lid, and how deep the colour lies at `swell`, a share of the way along it. */
export type Sweep = [from: number, to: number, depth: number, swell?: number];

/** From it both an advice's picture and its look are made. */
export interface Technique {
  lid?: Lid;
  brow?: Brow;
  /** Draws the lines that find the brow's start, arch and tail. */
  isMapped?: boolean;
  /** Shadow on the upper lid, a deeper shade within it, and shadow under the eye. */
  shadow?: Sweep;
  deep?: Sweep;
  under?: Sweep;
  /** Light, as a place along the upper lid. */
  light?: number;
  liner?: Sweep;
  /** Where the liner's wing ends, outwards and upwards from the outer corner. */
  wing?: [out: number, up: number];
  lowerLiner?: Sweep;
  /** Where along the lid the lashes are longest, and how long. */
  lashes?: [peak: number, length: number];
  lowerLashes?: boolean;
}

function sweep(lidAt: EyeSketch['upper'], [from, to, depth, swell = 0.5]: Sweep): string {
  const edge = (reach: number): Point[] =>
    pointsAlong(
      from,
      to,
      (along, share) => {
        const fullness = hump(share, swell) ** 0.6;
        const { x, y } = lidAt(along, reach * fullness);
        // Colour fans out from the eye as it leaves the lid.
        return { x: x + reach * fullness * (along - 0.45) * 0.9, y };
      },
      9,
    );
  return leafPath(edge(0), edge(depth));
}

function wing({ upper }: EyeSketch, [out, up]: [number, number], depth: number): string {
  const corner = upper(1);
  const tip = { x: corner.x + out, y: corner.y - up };
  const dip = between(upper(0.97, depth + 1.5), tip, 0.12);
  return leafPath([upper(0.7), upper(0.85), corner], [upper(0.7, depth * 0.9), upper(0.84, depth + 0.3), dip, tip]);
}

function sparkle({ x, y }: Point): string {
  return `M${Math.round(x)} ${Math.round(y) - 5}q.6 4.4 5 5q-4.4 .6-5 5q-.6-4.4-5-5q4.4-.6 5-5Z`;
}

function lash(root: Point, length: number, lean: number, direction: number): string {
  const at = (share: number, bend: number): Point => ({
    x: root.x + length * lean * bend,
    y: root.y + direction * length * share * Math.sqrt(1 - 0.45 * lean ** 2),
  });
  return brushPath([root, at(0.2, 0.38), at(0.55, 0.72), at(1, 0.95)], length > 6 ? 1.3 : 0.8, 0.2);
}

function lashes({ upper, lower }: EyeSketch, { lashes: upperLashes, lowerLashes }: Technique): string {
  const [peak, length] = upperLashes ?? [0.8, 0];
  const row = (from: number, count: number, draw: (along: number) => string): string =>
    Array.from({ length: count }, (_, step) => draw(from + ((0.97 - from) * step) / (count - 1))).join('');
  const lengthAt = (along: number): number => length * (0.35 + 0.65 * Math.exp(-(((along - peak) / 0.33) ** 2)));
  return (
    (upperLashes ? row(0.16, 11, (along) => lash(upper(along), lengthAt(along), (along - 0.33) * 1.5, -1)) : '') +
    (lowerLashes ? row(0.35, 7, (along) => lash(lower(along), 3 + 3 * along, along - 0.35, 1)) : '')
  );
}

/** An eye wearing one technique. A brow is inked only when it is the subject. */
export function drawTechnique(eye: EyeSketch, technique: Technique, [shade, deep]: string[]): Stroke[] {
  const { upper, lower } = eye;
  const light = technique.light === undefined ? undefined : upper(technique.light, technique.light > 0 ? 10 : 0);
  const under: [Stroke['tone'], path: string | undefined, colour?: string][] = [
    ['tint', technique.shadow && sweep(upper, technique.shadow), shade],
    ['tint', technique.deep && sweep(upper, technique.deep), deep],
    ['tint', technique.under && sweep(lower, technique.under), shade],
  ];
  const over: typeof under = [
    ['solid', technique.liner && sweep(upper, technique.liner)],
    ['solid', technique.wing && wing(eye, technique.wing, technique.liner?.[2] ?? 2)],
    ['solid', technique.lowerLiner && sweep(lower, technique.lowerLiner)],
    ['solid', lashes(eye, technique)],
    ['accent', technique.isMapped ? 'M14 98 10 18M22 98 60 12M34 98 98 24' : undefined],
    ['paper', light && sparkle(light)],
    ['accent', light && sparkle(light)],
  ];
  const drawn = (list: typeof under): Stroke[] =>
    list.flatMap(([tone, path, colour]) => (path ? [{ path, tone, ...(colour && { colour }) }] : []));
  return [
    drawBrow(technique.brow ?? SOFT_BROW, technique.brow ? 'solid' : 'shade'),
    ...drawn(under),
    ...drawEye(eye, technique.lid),
    ...drawn(over),
  ];
}
