import { clamp, onceForEach, round } from '@faceaura/measure';
import type { Stroke } from '@faceaura/tool-sdk';
import { along, between, brush, points, scatter, type Curve, type Point } from './curves';
import { fitLine, fitShape, type Figure } from './fit-curves';
import { marksPath, pathOf } from './path';

interface Pen {
  colour?: string;
  /** Draws lines. Without it, the shapes are filled. */
  width?: number;
  /** Puts one of these at each point of the shapes, in units of the finished drawing. */
  marks?: Curve[];
  /** For a line sketch, in place of the shapes: it has many more lines than a solid drawing. */
  sketched?(): Curve[];
}

export type Layer = [tone: 'paper' | 'shade' | 'solid' | 'tint', shapes: Curve[], pen?: Pen];

/** On the grid. A wobble shows in an eye or a jaw, and not in one strand of many. */
const UNSEEN = { few: 0.07, many: 0.2 };
const FEW = 4;
const BANDS = 9;
const BRISTLES = ['0 .6', '.4 .6', '-.4 .6'].map(points);
/** The theme's `shade` and `solid`. */
const [SCALP, HAIR] = [
  [226, 217, 200],
  [33, 30, 25],
];

/** The bare head is in every drawing, and a cut's front is in its look too. */
const figuresOf = onceForEach(([, shapes, pen]: Layer): Figure[] => {
  const unseen = shapes.length > FEW ? UNSEEN.many : UNSEEN.few;
  return shapes.filter(({ length }) => length > 1).map((shape) => (pen?.width ? fitLine : fitShape)(shape, unseen));
});

/** The layers as path data, with each point moved by `place` to a grid that is about `zoom` times as fine. */
export function drawn(layers: Layer[], place: (point: Point) => Point, zoom: number): Stroke[] {
  const isFine = zoom > 2;
  const strokes: Stroke[] = [];
  for (const layer of layers) {
    const [tone, shapes, { colour, width: weight, marks } = {}] = layer;
    const path = marks
      ? marksPath(shapes.flat().map(place), marks, isFine ? 3 : 1)
      : pathOf(figuresOf(layer), isFine ? 1 : 10, place);
    const width = weight && round(weight * zoom, 2);
    const last = strokes.at(-1);
    if (!path) continue;
    if (last?.tone === tone && last.colour === colour && last.width === width) last.path += `M0 0${path}`;
    else strokes.push({ tone, path, ...(colour && { colour }), ...(width && { width }) });
  }
  return strokes;
}

/** Draws the layers `zoom` times their size, with the level `top` at the top of the grid. */
export function strokesOf(layers: Layer[], zoom: number, top: number): Stroke[] {
  return drawn(layers, (point) => [50 + (point[0] - 50) * zoom, (point[1] - top) * zoom], zoom);
}

/** Lines that swell and thin, as from a brush. */
export function brushed(lines: Curve[], width: number): Layer {
  return ['solid', lines.map((line) => brush(line, width))];
}

export function inked(lines: Curve[], width = 0.42): Layer {
  return ['solid', lines, { width }];
}

function shadeOf(density: number): string {
  const channels = SCALP.map((from, index) => Math.round(from + (HAIR[index] - from) * clamp(density, 0, 1)));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Hair so short that skin shows through it, from 0 for bare to 1 for solid. */
export function shadow(outline: Curve, density: number): Layer {
  return ['solid', [outline], { colour: shadeOf(density) }];
}

/** A shadow that changes with the depth below `level`, in bands down to the depth `reach`. */
export function faded(
  outline: Curve,
  level: (x: number) => number,
  reach: number,
  density: (share: number) => number,
): Layer[] {
  const edge = along([...outline, outline[0]], 0.5);
  const depths = edge.map(([x, y]) => y - level(x));
  const crossings = (depth: number): Curve => {
    const found: Curve = [];
    for (let at = 1; at < edge.length; at++) {
      if (depths[at - 1] > depth === depths[at] > depth) continue;
      found.push(between(edge[at - 1], edge[at], (depth - depths[at - 1]) / (depths[at] - depths[at - 1])));
    }
    return found.sort(([a], [b]) => a - b);
  };
  const bands = Array.from({ length: BANDS }, (_, band): Layer => {
    const [top, under] = [band - 0.4, band + 1].map((step) => crossings((step * reach) / BANDS));
    const bottom = under.length === top.length ? under : top.map(([x, y]): Point => [x, y + (1.4 * reach) / BANDS]);
    const strips = top.flatMap((_, at) => (at % 2 ? [] : [[top[at], top[at + 1], bottom[at + 1], bottom[at]]]));
    return ['solid', strips, { colour: shadeOf(density((band + 0.5) / BANDS)) }];
  });
  const [above, below] = [0, 1].map((end) =>
    shadow(
      edge.filter(([x, y]) => (end ? y > level(x) + reach - 0.5 : y < level(x))),
      density(end),
    ),
  );
  // The lighter end lies under all, so that no dark rim shows round the bands.
  return density(0) > density(1)
    ? [shadow(outline, density(1)), above, ...bands]
    : [shadow(outline, density(0)), below, ...bands];
}

export function bristles(outline: Curve, spacing: number): Layer {
  return ['solid', [scatter(outline, spacing)], { width: 0.24, marks: BRISTLES }];
}
