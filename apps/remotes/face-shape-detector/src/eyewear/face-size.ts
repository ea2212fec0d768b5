import { distance, mean, SIDES, type FaceFrame } from '@faceaura/measure';

/** An adult's iris is this wide, with a standard deviation of 0.5 mm. */
export const IRIS_MM = 11.7;

/** In millimetres. No adult's pupils lie outside these limits. */
export const PUPIL_DISTANCES = { min: 45, max: 80 };

/** In millimetres. */
export interface FaceSize {
  pupilDistance: number;
  /** A frame fits when it is as wide as the face at the temples. */
  frameWidth: number;
}

export function isPupilDistance(value: unknown): value is number {
  return typeof value === 'number' && value >= PUPIL_DISTANCES.min && value <= PUPIL_DISTANCES.max;
}

/** The scale comes from a known pupil distance, or else from the irises. */
export function faceSize({ point, contour, toPhoto, pixelsPerUnit }: FaceFrame, known?: number): FaceSize {
  const pupils = distance(point('rightPupil'), point('leftPupil'));
  // The mesh draws an iris too wide and too short, and the mean of its two diameters about right.
  // It is read on the photo, since eyes face the camera even when the head is turned.
  const iris = mean(
    SIDES.flatMap((side) => {
      const [inner, top, outer, bottom] = contour(`${side}Iris`).map(toPhoto);
      return [distance(inner, outer), distance(top, bottom)];
    }),
  );
  const pupilDistance = known ?? (IRIS_MM * pupils * pixelsPerUnit) / iris;
  return { pupilDistance, frameWidth: (pupilDistance * (point('leftTemple').x - point('rightTemple').x)) / pupils };
}
