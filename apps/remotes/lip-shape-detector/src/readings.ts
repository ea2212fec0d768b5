import {
  between,
  clamp,
  cornerLift,
  distance,
  riseAbove,
  toDegrees,
  type FaceFrame,
  type Point,
  type Side,
} from '@faceaura/measure';

export type LipMetric = 'lipFullness' | 'upperToLower' | 'mouthToFace' | 'bowDepth' | 'cornerAngle';

export type LipPoint = `${'upper' | 'lower'}Lip${'Top' | 'Bottom'}` | `${Side}${'MouthCorner' | 'LipPeak'}`;

/** The London portraits span about 6° down to 12° up, and the fit says nothing beyond them. */
const FITTED_LIFTS = [-0.1, 0.2] as const;

/** The angle at which the line from the middle of the mouth rises to a corner that lies `lift` mouth widths higher. */
function slopeOf(lift: number): number {
  return toDegrees(Math.atan(2 * lift));
}

/** The definition of each metric, for points of any kind. */
export function proportions(point: (name: LipPoint) => Point, faceWidth: number): Record<LipMetric, number> {
  const [right, left] = [point('rightMouthCorner'), point('leftMouthCorner')];
  const width = distance(right, left);
  const upper = distance(point('upperLipTop'), point('upperLipBottom'));
  const lower = distance(point('lowerLipTop'), point('lowerLipBottom'));
  const peaks = between(point('rightLipPeak'), point('leftLipPeak'));
  return {
    lipFullness: (upper + lower) / width,
    upperToLower: upper / lower,
    mouthToFace: width / faceWidth,
    bowDepth: 100 * (riseAbove(right, left, peaks) - riseAbove(right, left, point('upperLipTop'))),
    cornerAngle: slopeOf(cornerLift(point)),
  };
}

/** How far the chin is raised: the slope, on the photo, of a line that runs straight back through the head. */
function chinLift({ toPhoto, pixelsPerUnit }: FaceFrame): number {
  const [origin, down, back] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([y, z]) => toPhoto({ x: 0, y, z }));
  const slope =
    ((back.x - origin.x) * (down.x - origin.x) + (back.y - origin.y) * (down.y - origin.y)) / pixelsPerUnit ** 2;
  return clamp(slope, ...FITTED_LIFTS);
}

/** Each metric from the mesh, and again from points corrected by the pixels; the two err in different ways. */
export function readLips(frame: FaceFrame, correct: FaceFrame['point']): Record<LipMetric, number[]> {
  const mesh = proportions(frame.point, 1);
  const corrected = proportions(correct, 1);
  const onPhoto = proportions((name) => frame.toPhoto(correct(name)), frame.pixelsPerUnit);
  // Read on the photo, since the mesh's depth at the lips is a guess, and turning by it blurs their balance.
  const [top, parting, bottom] = (['upperLipTop', 'upperLipBottom', 'lowerLipBottom'] as const).map((name) =>
    frame.toPhoto(frame.point(name)),
  );
  return {
    lipFullness: [mesh.lipFullness, corrected.lipFullness, onPhoto.lipFullness],
    // A raised chin shows more of the upper lip than the mesh allows for.
    upperToLower: [distance(top, parting) / distance(parting, bottom), onPhoto.upperToLower, chinLift(frame)],
    mouthToFace: [mesh.mouthToFace, corrected.mouthToFace],
    bowDepth: [onPhoto.bowDepth],
    // A lowered chin curves the mouth as a smile does, so this is read with the pose taken out.
    cornerAngle: [mesh.cornerAngle],
  };
}
