import {
  between,
  closeUp,
  faceDrawing,
  leafPath,
  linePath,
  spanPath,
  type FaceFrame,
  type FaceScan,
  type PhotoPoint,
} from '@faceaura/measure';
import type { Drawing, Overlay } from '@faceaura/tool-sdk';
import type { LipPoint } from './readings';

// In face widths.
const SHOWN_WIDTH = 0.9;
const TICK = 0.018;
/** Lengths are drawn this far from the lips, and labels as far again, so that they hide none of them. */
const CLEARANCE = 0.04;

export function drawMeasurements(face: FaceScan, frame: FaceFrame, point: FaceFrame['point']): Drawing {
  const at = (name: LipPoint, moved: { x?: number; y?: number } = {}): PhotoPoint =>
    frame.toPhoto({ ...point(name), ...moved, ...(moved.x !== undefined && { z: point('leftMouthCorner').z }) });
  const span = (from: PhotoPoint, to: PhotoPoint): string => spanPath(from, to, TICK * frame.pixelsPerUnit);

  const height = (id: 'upper' | 'lower', x: number): Overlay => {
    const ends = (across: number): [PhotoPoint, PhotoPoint] => [
      at(`${id}LipTop`, { x: across }),
      at(`${id}LipBottom`, { x: across }),
    ];
    return {
      path: span(...ends(x)),
      tone: 'accent',
      metrics: ['lipFullness', 'upperToLower'],
      label: { id, at: between(...ends(x + 2.2 * CLEARANCE)) },
    };
  };
  const widthAt = (drop: number): [PhotoPoint, PhotoPoint] => {
    const y = point('lowerLipBottom').y + drop;
    return [at('rightMouthCorner', { y }), at('leftMouthCorner', { y })];
  };
  const side = point('leftMouthCorner').x + CLEARANCE;
  const parting = between(at('upperLipBottom'), at('lowerLipTop'));
  const [upperEdge, lowerEdge] = (['upperLipOuter', 'lowerLipOuter'] as const).map((name) =>
    frame.contour(name).map(frame.toPhoto),
  );

  return {
    outline: faceDrawing(face).outline,
    frame: closeUp(frame, point('upperLipTop'), point('lowerLipTop'), SHOWN_WIDTH),
    overlays: [
      { path: leafPath(upperEdge, lowerEdge), tone: 'faint' },
      height('upper', side),
      height('lower', side),
      {
        path: span(...widthAt(CLEARANCE)),
        tone: 'accent',
        metrics: ['lipFullness', 'mouthToFace'],
        label: { id: 'width', at: between(...widthAt(2 * CLEARANCE)) },
      },
      {
        path: linePath([at('rightLipPeak'), at('upperLipTop'), at('leftLipPeak')]),
        tone: 'accent',
        metrics: ['bowDepth'],
        label: { id: 'bow', at: at('upperLipTop', { y: point('upperLipTop').y - 1.2 * CLEARANCE }) },
      },
      {
        path: linePath([at('rightMouthCorner'), parting, at('leftMouthCorner')]),
        tone: 'line',
        metrics: ['cornerAngle'],
        label: { id: 'corner', at: at('rightMouthCorner', { x: point('rightMouthCorner').x - 2 * CLEARANCE }) },
      },
    ],
  };
}
