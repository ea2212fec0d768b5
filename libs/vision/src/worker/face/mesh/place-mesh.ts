import { between, distance, leanOf68, meshPoint, point68, type DepthPoint, type PhotoPoint } from '@faceaura/measure';
import { MIRRORED_MESH } from '../mirror-order';
import type { Sampler } from '../sampler';
import { angleOf, apply, cropToPhoto, viewAround, withMirror, type View } from '../view';
import { MESH_SIZE, runMesh, type Detail, type MeshModel } from './mesh-network';

export interface MeshReading {
  mesh: DepthPoint[];
  /** How sure the model is that it saw a face, from 0 to 1. */
  presence: number;
}

/** MediaPipe's own threshold. The detector takes some patterns for faces, and the mesh does not. */
export const LEAST_PRESENCE = 0.5;

/** MediaPipe crops to one and a half times the mesh. The 68 points stop at the brows, so they need more. */
const ROOM = { aroundMesh: 1.5, around68: 1.7, lift68: 0.1 };

function run(model: MeshModel, sampler: Sampler, view: View, detail: Detail): MeshReading {
  const { points, presence } = runMesh(model, () => sampler.tensor(view, MESH_SIZE), detail);
  const toPhoto = cropToPhoto(view, MESH_SIZE);
  const mesh = points.map((_, index) => {
    // In a mirrored view the model names each point after its partner on the other side.
    const point = points[view.mirrored ? MIRRORED_MESH[index] : index];
    const { x, y } = apply(toPhoto, point);
    return { x, y, z: (point.z * view.side) / MESH_SIZE };
  });
  return { mesh, presence };
}

function viewAround68(points68: readonly PhotoPoint[]): View {
  return viewAround(points68, leanOf68(points68), ROOM.around68, ROOM.lift68);
}

function viewAroundMesh(mesh: readonly DepthPoint[]): View {
  return viewAround(mesh, angleOf(meshPoint(mesh, 'rightEyeOuter'), meshPoint(mesh, 'leftEyeOuter')), ROOM.aroundMesh);
}

/** The answer is the opposite for the face's mirror image. */
function looksLeft(points68: readonly PhotoPoint[]): boolean {
  const nose = point68(points68, 'noseTip');
  return distance(nose, point68(points68, 'rightCheekbone')) > distance(nose, point68(points68, 'leftCheekbone'));
}

export function meanMesh(a: readonly DepthPoint[], b: readonly DepthPoint[]): DepthPoint[] {
  return a.map((point, index) => ({ ...between(point, b[index]), z: (point.z + b[index].z) / 2 }));
}

/** A quick pass frames the face. The mesh is then the mean of that crop's and its mirror image's. */
export function placeMesh(model: MeshModel, sampler: Sampler, points68: readonly PhotoPoint[]): MeshReading {
  // The model has a left-right bias. Showing it every face turned the same way frames a photo and its mirror image alike.
  const rough = run(model, sampler, { ...viewAround68(points68), mirrored: looksLeft(points68) }, 'coarse').mesh;
  const [direct, mirrored] = withMirror(viewAroundMesh(rough)).map((view) => run(model, sampler, view, 'fine'));
  return { mesh: meanMesh(direct.mesh, mirrored.mesh), presence: (direct.presence + mirrored.presence) / 2 };
}

interface MeshStart {
  points68: readonly PhotoPoint[];
  /** The mesh of the frame before, which frames the face better than the 68 points do. */
  previous?: readonly DepthPoint[];
  isMirrored: boolean;
}

/** One pass in place of three, for a camera's frame. */
export function placeMeshOnce(model: MeshModel, sampler: Sampler, start: MeshStart): MeshReading {
  const view = start.previous ? viewAroundMesh(start.previous) : viewAround68(start.points68);
  return run(model, sampler, { ...view, mirrored: start.isMirrored }, 'fine');
}
