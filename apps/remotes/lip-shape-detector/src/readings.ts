import {
  between,
  cornerLift,
  distance,
  pointCorrector,
  riseAbove,
  toDegrees,
  type FaceFrame,
  type Patch,
  type Point,
  type PointCorrection,
  type Side,
} from '@faceaura/measure';

export type LipMetric = 'lipFullness' | 'upperToLower' | 'mouthToFace' | 'bowDepth' | 'cornerAngle';

export type LipPoint = `${'upper' | 'lower'}Lip${'Top' | 'Bottom'}` | `${Side}${'MouthCorner' | 'LipPeak'}`;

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

/** Each metric from the mesh, and again from points corrected by the pixels; the two err in different ways. */
export function readLips(
  patch: Patch,
  frame: FaceFrame,
  corrections: Record<string, PointCorrection>,
): Record<LipMetric, number[]> {
  const correct = pointCorrector(patch, frame, corrections);
  const mesh = proportions(frame.point, 1);
  // Heights are read on the photo: the mesh's depth at the lips is a guess, and turning by it blurs their balance.
  const onPhoto = (point: FaceFrame['point']): Record<LipMetric, number> =>
    proportions((name) => frame.toPhoto(point(name)), frame.pixelsPerUnit);
  const [seen, seenCorrected] = [frame.point, correct].map(onPhoto);
  const corrected = proportions(correct, 1);
  const [top, parting, bottom] = (['upperLipTop', 'upperLipBottom', 'lowerLipBottom'] as const).map((name) =>
    frame.toPhoto(frame.point(name)),
  );
  return {
    lipFullness: [mesh.lipFullness, corrected.lipFullness, seenCorrected.lipFullness],
    // The third reading counts a thin gap with the lower lip, whose top edge the mesh tends to set too low.
    upperToLower: [seen.upperToLower, seenCorrected.upperToLower, distance(top, parting) / distance(parting, bottom)],
    mouthToFace: [mesh.mouthToFace, corrected.mouthToFace],
    bowDepth: [corrected.bowDepth],
    // A lowered chin curves the mouth as a smile does, so this is read with the pose taken out.
    cornerAngle: [mesh.cornerAngle],
  };
}
