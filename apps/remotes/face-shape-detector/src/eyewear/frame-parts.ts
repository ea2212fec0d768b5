import { linesPath } from '../sketch/path';
import type { FrameSize } from './frame-sizes';
import type { Design } from './designs';
import { lensOutline, type EdgePoint, type LensOutline, type FrontPoint } from './lens-outline';

export interface Wire {
  path: string;
  width: number;
}

/** The half of a front that lies before the person's left eye, as SVG paths in millimetres. */
export interface FrameParts extends LensOutline {
  lens: string;
  plastic: string[];
  wires: Wire[];
  rivets: FrontPoint[];
  nosePad?: FrontPoint;
  /** Where the temple starts, and how thick it is there. */
  hinge: FrontPoint & { thickness: number };
}

/** The two halves overlap by this much, or a seam would show on the bridge. */
const SEAM = 0.3;

const xy = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const through = (points: readonly FrontPoint[]): string => points.map(({ x, y }) => xy(x, y)).join(' ');

/** Closed outlines, as fitted curves. */
function loops(...outlines: FrontPoint[][]): string {
  return linesPath(
    outlines.map((outline) => [...outline, outline[0]].map(({ x, y }) => [x, y])),
    0.04,
    10,
  );
}

function outside({ x, y, normal }: EdgePoint, by: number): FrontPoint {
  return { x: x + normal.x * by, y: y + normal.y * by };
}

function nearest(edge: readonly EdgePoint[], angle: number): EdgePoint {
  return edge.reduce((best, each) => (Math.abs(each.angle - angle) < Math.abs(best.angle - angle) ? each : best));
}

function arc(edge: readonly EdgePoint[], from: number, to: number): EdgePoint[] {
  return edge.filter(({ angle }) => angle >= from && angle <= to);
}

/** A plastic rim is thickest along the brow. A brow bar thins to nothing where it ends. */
function rimEdge({ rim, brow = 0, build }: Design, point: EdgePoint): FrontPoint {
  const up = Math.max(0, -point.normal.y);
  return outside(point, rim + brow * (build === 'brow' ? 0.3 + 0.7 * up : up ** 2));
}

/** It leaves the top of the rim, and curves back into its side. */
function plasticEndPiece(
  design: Design,
  edge: EdgePoint[],
  end: number,
): Pick<FrameParts, 'hinge' | 'rivets'> & { path: string } {
  const { hinge, wing = 0, rim, brow = 0 } = design;
  const joined = arc(edge, hinge - 26, hinge + 34);
  const [start, finish] = [joined[0], joined[joined.length - 1]].map((point) => rimEdge(design, point));
  const thickness = 3.2 + 0.7 * (rim + brow);
  const top = Math.max(start.y + 1.2, nearest(edge, hinge).y - thickness) - wing;
  const bottom = top + thickness;
  const lower = end - 0.3 - wing / 3;
  return {
    path:
      `M${through(joined.toReversed())} ${xy(start.x, start.y)}` +
      `C${xy(start.x + 6, start.y + 0.5 - wing / 5)} ${xy(end - 6, top + wing / 4)} ${xy(end - 1.2, top)}` +
      `Q${xy(end, top)} ${xy(end, top + 1.2)}L${xy(lower, bottom - 1)}Q${xy(lower, bottom)} ${xy(lower - 1.2, bottom + 0.4)}` +
      `Q${xy(finish.x + 0.4, bottom + 1.5)} ${xy(finish.x, finish.y)}Z`,
    hinge: { x: lower - 1, y: top + thickness / 2, thickness: thickness - 1 },
    rivets: [2.6, 4.8].map((inset) => ({ x: end - inset - wing / 8, y: top + thickness / 2 + (wing * inset) / 24 })),
  };
}

/** A saddle: it dips a little on top, and arches over the nose. */
function plasticBridge(design: Design, edge: EdgePoint[]): string {
  const joined = arc(edge, -176, -124);
  const [low, high] = [joined[0], joined[joined.length - 1]].map((point) => rimEdge(design, point));
  const top = Math.max(high.y + 1.8, nearest(edge, -150).y - 4);
  const under = top + design.rim + 2;
  return (
    `M${through(joined)} ${xy(high.x, high.y)}C${xy(high.x - 6, high.y + (top - high.y) * 0.6)} ${xy(7, top + 0.4)} ${xy(-SEAM, top)}` +
    `L${xy(-SEAM, under)}C${xy(4, under)} ${xy(low.x - 0.6, under + 1.5)} ${xy(low.x, low.y)}Z`
  );
}

function wireBridge({ build, hasTopBar }: Design, edge: EdgePoint[]): Wire[] {
  const { x, y } = outside(nearest(edge, -157), build === 'rimless' ? -3 : 0.6);
  const bar = outside(nearest(edge, -118), 0.6);
  return [
    { path: `M${xy(x, y)}C${xy(x * 0.6, y - 0.4)} ${xy(x * 0.55, y - 2.4)} ${xy(0, y - 2.4)}`, width: 1.6 },
    ...(hasTopBar ? [{ path: `M${xy(bar.x, bar.y)}Q${xy(10, bar.y - 0.5)} ${xy(0, bar.y - 0.5)}`, width: 1.3 }] : []),
  ];
}

export function frameParts(design: Design, size: FrameSize): FrameParts {
  const { build, rim } = design;
  const outline = lensOutline(design, size);
  const { edge } = outline;
  const end = size.width / 2;
  const lens = loops(edge);
  const rimOf = (points: EdgePoint[]): FrontPoint[] => points.map((point) => rimEdge(design, point));

  if (build === 'plastic') {
    const { path, ...fittings } = plasticEndPiece(design, edge, end);
    return {
      ...outline,
      ...fittings,
      lens,
      plastic: [loops(rimOf(edge), edge.toReversed()), path, plasticBridge(design, edge)],
      wires: [],
    };
  }

  const nosePad = outside(nearest(edge, 172), 1.8);
  const ring = { path: loops(edge.map((point) => outside(point, rim / 2))), width: rim };
  const wires = [...(build === 'rimless' ? [] : [ring]), ...wireBridge(design, edge)];
  if (build === 'brow') {
    const { path, ...fittings } = plasticEndPiece(design, edge, end);
    const brow = arc(edge, -160, design.hinge + 34);
    const plastic = [loops([...rimOf(brow), ...brow.toReversed()]), path];
    return { ...outline, ...fittings, lens, nosePad, plastic, wires };
  }

  const mount = outside(nearest(edge, design.hinge), build === 'rimless' ? -3.5 : rim);
  return {
    ...outline,
    lens,
    nosePad,
    plastic: [],
    wires: [...wires, { path: `M${xy(mount.x, mount.y)}L${xy(end - 1, mount.y - 0.2)}`, width: 2 }],
    rivets: build === 'rimless' ? [mount, outside(nearest(edge, -157), -3)] : [],
    hinge: { x: end - 1, y: mount.y - 0.2, thickness: 1.8 },
  };
}
