import type { DepthPoint, FaceScan } from '@faceaura/measure';
import { cutPatch } from './cut-patch';
import { findNearFaces, followFace, followFaceUnchecked, type Face } from './find-faces';
import type { MeshModel } from './mesh/mesh-network';
import { LEAST_PRESENCE, meanMesh, placeMeshOnce } from './mesh/place-mesh';
import type { Sampler } from './sampler';

/** Points alone can cling to a wall that the face has left, and never notice a second person. */
const SEARCH_INTERVAL_MS = 1000;

interface Track {
  face: Face;
  facesInPhoto: number;
  searchedAt: number;
  /** From a single pass. */
  mesh?: DepthPoint[];
}

/** The face has no mesh if none was asked for, or if the mesh model sees no face there. */
export type FaceTracker = (frame: Sampler, meshModel?: MeshModel) => Promise<FaceScan | undefined>;

/** Follows the largest face through a camera's frames, starting each from the points of the one before. */
export function createFaceTracker(): FaceTracker {
  let last: Track | undefined;
  let isMirrored = false;

  async function locate(frame: Sampler): Promise<Track | undefined> {
    const now = performance.now();
    const follow = last?.mesh ? followFaceUnchecked : followFace;
    const followed = last && now - last.searchedAt < SEARCH_INTERVAL_MS && follow(frame, last.face);
    if (last && followed) return { ...last, face: followed };
    const faces = await findNearFaces(frame);
    return faces.length > 0 ? { face: faces[0], facesInPhoto: faces.length, searchedAt: now } : undefined;
  }

  return async (frame, meshModel) => {
    const track = (last = await locate(frame));
    if (!track) return undefined;
    const { face, facesInPhoto, mesh: previous } = track;
    const located = { ...face, facesInPhoto, patch: cutPatch(frame, face.points68) };
    if (!meshModel) return located;

    // Every other frame is mirrored, so the mean of two cancels the model's left-right bias at no cost.
    isMirrored = !isMirrored;
    const { mesh, presence } = placeMeshOnce(meshModel, frame, { points68: face.points68, previous, isMirrored });
    if (presence < LEAST_PRESENCE) {
      last = undefined;
      return located;
    }
    track.mesh = mesh;
    return { ...located, mesh: previous ? meanMesh(mesh, previous) : mesh };
  };
}
