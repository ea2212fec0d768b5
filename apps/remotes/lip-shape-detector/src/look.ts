import { leafOf, lookSpace, markLayers, placesAlong, round, type FaceFrame, type PointName } from '@faceaura/measure';
import type { CurvedLayer, Look, Place } from '@faceaura/tool-sdk';
import { deeper } from './shades';
import { pencilled, type Technique } from './technique';

/** Millimetres in one unit of an advice's picture, so that a pencil stays within a millimetre of the edge. */
const MM_PER_UNIT = 0.4;
/** For each point from a corner to the middle, how much it shares in a move of the middle. */
const SWELL = [0, 0.45, 0.8, 1, 1, 1];

/** Each edge runs from the person's right corner to the left. */
export interface Lips {
  top: Place[];
  bottom: Place[];
}

const fromCorner = (index: number): number => Math.min(index, 10 - index);

/** The mesh's outline, moved to where the pixels put the peaks, the dip and the bottom of these lips. */
export function lipsOf(frame: FaceFrame, correct: FaceFrame['point']): Lips {
  const { place } = lookSpace(frame);
  const drop = (name: PointName): number => place(correct(name))[1] - place(frame.point(name))[1];
  const [peaks, dip, low] = [
    (drop('rightLipPeak') + drop('leftLipPeak')) / 2,
    drop('upperLipTop'),
    drop('lowerLipBottom'),
  ];
  return {
    top: moved(placesAlong('upperLipOuter'), (step) => (step === 5 ? dip : peaks)),
    bottom: moved(placesAlong('lowerLipOuter'), () => low),
  };
}

function moved(edge: Place[], drop: (fromCorner: number) => number): Place[] {
  return edge.map(([x, y, z, anchor], index) => {
    const step = fromCorner(index);
    return [x, round(y + SWELL[step] * drop(step), 1), z, anchor];
  });
}

/** The technique on these lips. The open mouth is a hole in every layer, so that teeth stay as they are. */
export function wear(lips: Lips, { colour, stain, pencil, shine }: Technique): Look | undefined {
  if (!colour) return undefined;
  const outside = (pencil?.outside ?? 0) * MM_PER_UNIT;
  const top = moved(lips.top, () => (pencil?.on === 'lower' ? 0 : -outside));
  const bottom = moved(lips.bottom, () => (pencil?.on === 'upper' || pencil?.on === 'bow' ? 0 : outside));
  const outline = leafOf(top, bottom);
  const holes = [leafOf(placesAlong('upperLipInner'), placesAlong('lowerLipInner'))];
  const gloss = shine === 'both' ? 1 : shine ? 0.45 : 0;
  const coat = { blend: 'dye', colour, holes } satisfies Partial<CurvedLayer>;

  if (stain) {
    const middle = leafOf(
      moved(placesAlong('upperLipInner'), () => -3).slice(1, -1),
      moved(placesAlong('lowerLipInner'), () => 4.5).slice(1, -1),
    );
    return {
      strength: 0.8,
      steps: ['step.press', 'step.blur'],
      layers: [
        { ...coat, curves: [outline], softness: 0.8, opacity: 0.4, gloss, step: 1 },
        { ...coat, curves: [middle], softness: 1.3, step: 0 },
        ...markLayers([middle], 0),
      ],
    };
  }

  const fill: CurvedLayer = { ...coat, curves: [outline], softness: 0.4, gloss };
  if (!pencil) return { strength: 0.8, layers: [fill] };
  // The pencil's line lies just inside the edge of the colour.
  const curves = pencilled(
    moved(top, () => 0.6),
    moved(bottom, () => -0.6),
    pencil.on,
  );
  return {
    strength: 0.8,
    steps: ['step.line', 'step.fill'],
    layers: [
      { ...fill, step: 1 },
      { ...coat, curves, colour: deeper(colour), width: 1.1, softness: 0.4, opacity: 0.75, step: 0 },
      ...markLayers(pencilled(top, bottom, pencil.on), 0),
    ],
  };
}
