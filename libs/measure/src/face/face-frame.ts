import { onceForEach } from '../once-for-each';
import type { DepthPoint, PhotoPoint, Point } from '../point';
import { average, dot, minus } from '../vector';
import { headAxes } from './head-pose';
import { meshContour, meshIndex, meshIndices, meshPoint, SIDES, type ContourName, type PointName } from './landmarks';

/**
 * A position on the face as if it looked straight at the camera. The origin lies between the eyes,
 * x runs to the person's left, y down and z back, and the unit is the width across the cheekbones.
 */
export interface FacePoint extends Point<'face'> {
  readonly z: number;
}

/** A mesh with the head's position, size and pose taken out. */
export interface FaceFrame {
  /** In the mesh's order. */
  readonly points: readonly FacePoint[];
  /** The width across the cheekbones, in photo pixels. */
  readonly pixelsPerUnit: number;
  point(name: PointName): FacePoint;
  contour(name: ContourName): FacePoint[];
  toPhoto(point: FacePoint): PhotoPoint;
}

/** The model gives the irises no depth, so they take that of their lids. */
function withIrisDepth(mesh: readonly DepthPoint[]): DepthPoint[] {
  const result = [...mesh];
  for (const side of SIDES) {
    const { z } = average(meshContour(mesh, `${side}Eye`));
    for (const index of [meshIndex(`${side}Pupil`), ...meshIndices(`${side}Iris`)]) {
      result[index] = { ...mesh[index], z };
    }
  }
  return result;
}

export const faceFrame = onceForEach((mesh: readonly DepthPoint[]): FaceFrame => {
  const { across, down, back } = headAxes(mesh);
  const origin = average(
    SIDES.flatMap((side) => [meshPoint(mesh, `${side}EyeOuter`), meshPoint(mesh, `${side}EyeInner`)]),
  );
  const width = dot(minus(meshPoint(mesh, 'leftCheekbone'), meshPoint(mesh, 'rightCheekbone')), across);
  const points = withIrisDepth(mesh).map((point): FacePoint => {
    const offset = minus(point, origin);
    return { x: dot(offset, across) / width, y: dot(offset, down) / width, z: dot(offset, back) / width };
  });
  return {
    points,
    pixelsPerUnit: width,
    point: (name) => meshPoint(points, name),
    contour: (name) => meshContour(points, name),
    toPhoto: ({ x, y, z }) => ({
      x: origin.x + (across.x * x + down.x * y + back.x * z) * width,
      y: origin.y + (across.y * x + down.y * y + back.y * z) * width,
    }),
  };
});
