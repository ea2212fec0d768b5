import { onceForEach, round } from '@faceaura/measure';
import type { Look, LookLayer, Place } from '@faceaura/tool-sdk';
import { FADE_REACH } from './clipped';
import type { Hair } from './draw-cut';
import { curve, points, whole, type Point } from '../../sketch/curves';
import { drawn, type Layer } from '../../sketch/layers';
import { linesPath } from '../../sketch/path';
import { fitTo, type Fit, type Sitter } from '../../sketch/sitter';

/** In mm behind the eyes: between the fringe and the ears. */
const DEPTH = 30;
const PAPER = '#f6f1e7';
const INK = '#1d1510';
/** Sepia, lit at the crown. */
const WASH: Pick<LookLayer, 'colour' | 'gradient'> = {
  colour: '#8c7763',
  gradient: { from: [0, -105, DEPTH], to: [0, -25, DEPTH], colours: ['#5f4e3f', '#4d3e32'] },
};
/** Half a real neck, on the grid. The drawn one is slimmer. */
const NECK = 12.5;
/** Half of what a sheet of paper leaves clear, on the grid. Its top lies under the drawn hair. */
const CROWN = '50 28 60.6 29 65.2 34 66.8 42';
/** Ears and necks vary, so a thin sheet comes close to them, and a soft one lies further out. */
const SHEETS = [
  { clear: '68.6 45 71.2 48 70.8 55 68 62 65.4 69 65.6 76 71 81 88 87 110 94', opacity: 0.66, softness: 1.8 },
  { clear: '69.4 44 72.6 47 72.6 55 70.4 63 67.4 70 68.4 76 75 81 88 86 110 93', opacity: 0.86, softness: 4 },
];

/** Curves are fitted once for each layer, so a layer must have the same sketch on every face. */
const sketch = onceForEach((layer: Layer): Layer => {
  const [tone, , pen] = layer;
  return pen?.sketched ? [tone, pen.sketched(), pen] : layer;
});

function clippedLayers({ clipped }: Hair, { place }: Fit): LookLayer[] {
  if (!clipped) return [];
  const { scalp, top, fade } = clipped;
  const ink = (density: number): string => INK + Math.round(255 * 0.85 * Math.min(1, density) ** 0.5).toString(16);
  const level = (below: number): Place => [0, Math.round(place([67, (fade?.level(50) ?? 0) + below])[1]), DEPTH];
  const gradient = fade && { from: level(0), to: level(FADE_REACH), colours: [ink(fade.shortest)] };
  return [{ paths: [linesPath([scalp.map(place)], 0.4, 1)], colour: ink(top), gradient, softness: 0.4, depth: DEPTH }];
}

/** The cut as a sketch on tracing paper, which veils the sitter's own hair and leaves the face and neck clear. */
export function hairLook(hair: Hair, sitter: Sitter): Look | undefined {
  // Scalp that shows through evenly clipped hair cannot be drawn over a photo: it passes for a cap.
  if (hair.clipped && (hair.over.length === 0 || hair.clipped.isUndercut)) return undefined;
  const fit = fitTo(sitter, DEPTH);
  const { place, mmPerUnit } = fit;
  const flat = (layers: Layer[], move: (point: Point) => Point): LookLayer[] =>
    drawn(layers.map(sketch), move, mmPerUnit).flatMap(({ tone, path, width }): LookLayer[] => {
      const layer = { paths: [path], depth: DEPTH };
      if (tone === 'tint' || tone === 'shade')
        return [{ ...layer, colour: INK, width: width && round(0.2 + width * 0.22, 1) }];
      if (tone !== 'solid') return [];
      const wash = { ...layer, ...WASH, width, softness: 0.5 };
      // A braid is one wide line, which is given its edges by a wider one beneath.
      return width && hair.isWoven
        ? [
            { ...layer, colour: INK, width },
            { ...wash, width: round(width * 0.72, 1) },
          ]
        : [wash];
    });
  const besideNeck = ([x, y]: Point): Point =>
    place([y > 55 ? 50 + Math.sign(x - 50) * Math.max(NECK, Math.abs(x - 50)) : x, y]);

  const paper = SHEETS.map(({ clear, ...sheet }): LookLayer => {
    const outline = [...whole(curve(`${CROWN} ${clear}`)).map(place), ...points('400 240 400 -300 -400 -300 -400 240')];
    return { ...sheet, paths: [linesPath([outline], 1, 1)], colour: PAPER, depth: DEPTH };
  });
  const behind = [...flat(hair.behind, besideNeck), ...flat(hair.onBody, place)];
  return {
    view: 'head',
    layers: [
      ...paper,
      ...behind.map((layer): LookLayer => ({ ...layer, behind: 'face' })),
      ...clippedLayers(hair, fit),
      ...flat(hair.over, place),
    ],
  };
}
