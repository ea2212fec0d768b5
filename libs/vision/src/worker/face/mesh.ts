import { between, distance, leanOf68, meshPoint, point68, type DepthPoint, type PhotoPoint } from '@faceaura/measure';
import { loadGraphModelSync, registerOp, type GraphModel } from '@tensorflow/tfjs-converter';
import { cast, div, expandDims, matMul, tidy, type io, type Tensor } from '@tensorflow/tfjs-core';
import { REFINEMENTS } from './mesh-refinements';
import { MIRRORED_MESH } from './mirror-order';
import type { Sampler } from './sampler';
import { unpackModel } from './unpack-model';
import { angleOf, apply, cropToPhoto, viewAround, withMirror, type View } from './view';

export type MeshModel = GraphModel<io.IOHandlerSync>;

export interface MeshReading {
  mesh: DepthPoint[];
  /** How sure the model is that it saw a face, from 0 to 1. */
  presence: number;
}

/** MediaPipe's own threshold. The detector takes some patterns for faces, and the mesh does not. */
export const LEAST_PRESENCE = 0.5;

const SIZE = 192;
const PRESENCE_OUTPUT = 'Identity';
const COARSE_OUTPUT = 'Identity_4';
/** MediaPipe crops to one and a half times the mesh. The 68 points stop at the brows, so they need more. */
const ROOM = { aroundMesh: 1.5, around68: 1.7, lift68: 0.1 };

export function loadMeshModel(bytes: Uint8Array<ArrayBuffer>): MeshModel {
  // The graph multiplies matrices of integers, which the WASM backend refuses.
  registerOp('MatMul', ({ inputs: [a, b] }) => cast(matMul(cast(a, 'float32'), cast(b, 'float32')), a.dtype));
  return loadGraphModelSync(unpackModel(bytes));
}

/** Without refinements, the model's attention branches do not run and the irises are left out. */
function run(model: MeshModel, sampler: Sampler, view: View, refinements: typeof REFINEMENTS): MeshReading {
  const [[presence], coarse, ...refined] = tidy(() => {
    const input = expandDims(div(sampler.tensor(view, SIZE), 255));
    const outputs = [PRESENCE_OUTPUT, COARSE_OUTPUT, ...refinements.map(({ output }) => output)];
    return (model.execute(input, outputs) as Tensor[]).map((tensor) => tensor.dataSync());
  });
  const inCrop = Array.from({ length: coarse.length / 3 }, (_, index) => ({
    x: coarse[3 * index],
    y: coarse[3 * index + 1],
  }));
  refinements.forEach(({ points }, part) =>
    points.forEach((index, at) => (inCrop[index] = { x: refined[part][2 * at], y: refined[part][2 * at + 1] })),
  );
  const toPhoto = cropToPhoto(view, SIZE);
  const mesh = inCrop.map((_, index) => {
    // In a mirrored view the model names each point after its partner on the other side.
    const from = view.mirrored ? MIRRORED_MESH[index] : index;
    return { ...apply(toPhoto, inCrop[from]), z: ((coarse[3 * from + 2] ?? 0) * view.side) / SIZE };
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
  const rough = run(model, sampler, { ...viewAround68(points68), mirrored: looksLeft(points68) }, []).mesh;
  const [direct, mirrored] = withMirror(viewAroundMesh(rough)).map((view) => run(model, sampler, view, REFINEMENTS));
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
  return run(model, sampler, { ...view, mirrored: start.isMirrored }, REFINEMENTS);
}
