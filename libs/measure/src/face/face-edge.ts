import type { FaceFrame, FacePoint } from './face-frame';
import { meshIndex, meshIndices, SIDES } from './landmarks';

/** The forehead curves back by about this much for each unit that it rises above the mesh. */
const FOREHEAD_SLOPE = 0.45;
/** It narrows too, by this share of its width. */
const FOREHEAD_TAPER = 1.1;

/** Where the hairline crosses the midline, given its height above the eyes in face widths. */
export function hairlinePoint(frame: FaceFrame, height: number): FacePoint {
  const top = frame.point('foreheadTop');
  return { x: top.x, y: -height, z: top.z + Math.max(0, height + top.y) * FOREHEAD_SLOPE };
}

/** The closed edge of the face, clockwise from the top, with the forehead stretched to reach the hairline. */
export function faceEdge(frame: FaceFrame, hairlineHeight: number): FacePoint[] {
  const top = frame.point('foreheadTop');
  const hairline = hairlinePoint(frame, hairlineHeight);
  const temples = (frame.point('leftTemple').y + frame.point('rightTemple').y) / 2;
  const forehead = [meshIndex('foreheadTop'), ...meshIndices('leftForeheadEdge'), ...meshIndices('rightForeheadEdge')];
  return meshIndices('faceOval').map((index) => {
    const { x, y, z } = frame.points[index];
    const share = forehead.includes(index) ? Math.max(0, (y - temples) / (top.y - temples)) : 0;
    const rise = (top.y - hairline.y) * share;
    return {
      x: x * (1 - Math.max(0, rise) * share * FOREHEAD_TAPER),
      y: y - rise,
      z: z + (hairline.z - top.z) * share,
    };
  });
}

/** Where a contour that runs downwards crosses the level `y`. Beyond its ends, its end segments are extended. */
function crossing(contour: readonly FacePoint[], y: number): FacePoint {
  const below = contour.findIndex((point, index) => index > 0 && point.y >= y);
  const [a, b] = below < 0 ? contour.slice(-2) : contour.slice(below - 1);
  const share = (y - a.y) / (b.y - a.y);
  return { x: a.x + (b.x - a.x) * share, y, z: a.z + (b.z - a.z) * share };
}

/** Where the right and left edges of the face, below the temples, cross the level `y`. */
export function edgesAt(frame: FaceFrame, y: number): [right: FacePoint, left: FacePoint] {
  const [right, left] = SIDES.map((side) =>
    crossing([...frame.contour(`${side}CheekEdge`), ...frame.contour(`${side}Jawline`)], y),
  );
  return [right, left];
}
