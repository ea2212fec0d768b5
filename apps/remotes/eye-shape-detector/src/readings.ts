import { distance, mean, SIDES, toDegrees, type FaceFrame, type Point, type Side } from '@faceaura/measure';

export type EyeMetric = 'eyeAspect' | 'canthalTilt' | 'eyeSpacing' | 'eyeToFace';

export interface Eye<P extends Point = Point> {
  outer: P;
  inner: P;
  top: P;
  bottom: P;
}

export type EyePoint = `${Side}Eye${'Outer' | 'Inner' | 'Top' | 'Bottom'}`;

/** The person's right eye, then their left. */
export function eyesOf<P extends Point>(point: (name: EyePoint) => P): Eye<P>[] {
  return SIDES.map((side) => ({
    outer: point(`${side}EyeOuter`),
    inner: point(`${side}EyeInner`),
    top: point(`${side}EyeTop`),
    bottom: point(`${side}EyeBottom`),
  }));
}

export function aspectOf({ outer, inner, top, bottom }: Eye): number {
  return distance(top, bottom) / distance(outer, inner);
}

/** The angle between the two eyes' axes, in which a lean of the head cancels out. */
function angleBetween(right: Eye, left: Eye): number {
  const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
  const turn = heading(right.outer, right.inner) - heading(left.inner, left.outer);
  // On an upside-down photo the headings lie either side of half a turn.
  return toDegrees(Math.atan2(Math.sin(turn), Math.cos(turn)));
}

/** The definition of each metric, for points of any kind. */
export function proportions([right, left]: Eye[], faceWidth: number): Record<EyeMetric, number> {
  const width = mean([right, left].map(({ outer, inner }) => distance(outer, inner)));
  return {
    eyeAspect: mean([right, left].map(aspectOf)),
    canthalTilt: angleBetween(right, left) / 2,
    eyeSpacing: distance(right.inner, left.inner) / width,
    eyeToFace: width / faceWidth,
  };
}

/** Each metric from the mesh without its pose, and from corrected points on the photo; the two err in different ways. */
export function readEyes(frame: FaceFrame, correct: FaceFrame['point']): Record<EyeMetric, number[]> {
  const mesh = proportions(eyesOf(frame.point), 1);
  const corrected = proportions(
    eyesOf((name) => frame.toPhoto(correct(name))),
    frame.pixelsPerUnit,
  );
  // The corners are the mesh's least sure points, so the opening is also set against the face's width.
  const opening = mesh.eyeAspect * mesh.eyeToFace;
  return {
    eyeAspect: [mesh.eyeAspect, corrected.eyeAspect, opening],
    canthalTilt: [mesh.canthalTilt, corrected.canthalTilt],
    eyeSpacing: [mesh.eyeSpacing, corrected.eyeSpacing],
    eyeToFace: [mesh.eyeToFace, corrected.eyeToFace],
  };
}
