import {
  between,
  faceFrame,
  mean,
  meshIndex,
  SIDES,
  type DepthPoint,
  type FaceFrame,
  type FacePoint,
  type Side,
} from '@faceaura/measure';

/** A point that has moved this many face widths against the rest is followed at once. Less than that may be noise. */
const SURE_MOVE = 0.02;
/** The share of the least move that is followed in a frame. */
const LEAST_PULL = 0.2;

type Mesh = readonly DepthPoint[];

/** Each point, moved a share of the way to its new place. */
export function eased(from: Mesh, to: Mesh, share: (index: number) => number): DepthPoint[] {
  return from.map((point, index) => {
    const pull = share(index);
    return { ...between(point, to[index], pull), z: point.z + (to[index].z - point.z) * pull };
  });
}

/**
 * Takes the tremble out of a tracked mesh without making it lag. The mean of all the points hardly trembles, so the
 * head's travel is followed at once. Only each point's move against that is damped, and the less the larger it is.
 */
export function steadied(before: Mesh | undefined, mesh: Mesh): Mesh {
  if (!before) return mesh;
  const [dx, dy] = (['x', 'y'] as const).map((axis) => mean(mesh.map((point, at) => point[axis] - before[at][axis])));
  const carried = before.map(({ x, y, z }) => ({ x: x + dx, y: y + dy, z }));
  const sure = SURE_MOVE * faceFrame(mesh).pixelsPerUnit;
  return eased(carried, mesh, (index) => {
    const move = Math.hypot(mesh[index].x - carried[index].x, mesh[index].y - carried[index].y);
    return Math.min(1, LEAST_PULL + move / sure);
  });
}

function eyeMiddle({ point }: FaceFrame, side: Side): FacePoint {
  return { ...between(point(`${side}EyeOuter`), point(`${side}EyeInner`)), z: point(`${side}Pupil`).z };
}

/**
 * Puts the pupils where they rest, since looks are measured from them and glasses must not follow a glance.
 * The photo, in which the visitor looked ahead, tells where that is between the corners of each eye.
 */
export function lookingAhead(mesh: Mesh, photo?: Mesh): Mesh {
  const frame = faceFrame(mesh);
  const resting = photo && faceFrame(photo);
  const result = [...mesh];
  for (const side of SIDES) {
    const { x, y, z } = eyeMiddle(frame, side);
    const [pupil, middle] = resting
      ? [resting.point(`${side}Pupil`), eyeMiddle(resting, side)]
      : [
          { x, y },
          { x, y },
        ];
    const index = meshIndex(`${side}Pupil`);
    result[index] = { ...mesh[index], ...frame.toPhoto({ x: x + pupil.x - middle.x, y: y + pupil.y - middle.y, z }) };
  }
  return result;
}
