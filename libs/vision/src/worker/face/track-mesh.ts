import type { DepthPoint } from '@faceaura/measure';
import { findNearFaces } from './find-faces';
import type { MeshModel } from './mesh/mesh-network';
import { LEAST_PRESENCE, placeMeshOnce } from './mesh/place-mesh';
import type { Sampler } from './sampler';

/** One pass of the mesh a frame. The detector runs only while there is no face to follow, so it never stalls a picture. */
export async function trackMesh(
  model: MeshModel,
  frame: Sampler,
  previous?: readonly DepthPoint[],
): Promise<DepthPoint[] | undefined> {
  const points68 = previous ? [] : (await findNearFaces(frame)).at(0)?.points68;
  if (!points68) return undefined;
  const { mesh, presence } = placeMeshOnce(model, frame, { points68, previous, isMirrored: false });
  return presence < LEAST_PRESENCE ? undefined : mesh;
}
