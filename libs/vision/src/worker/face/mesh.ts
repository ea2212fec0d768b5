import { leanOf68, between, meshPoint, type DepthPoint, type PhotoPoint } from '@faceaura/measure';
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
  const mesh = inCrop.map((point, index) => ({
    ...apply(toPhoto, point),
    z: ((coarse[3 * index + 2] ?? 0) * view.side) / SIZE,
  }));
  return { mesh, presence };
}

/** A quick pass frames the face. The mesh is then the mean of that crop's and its mirror image's. */
export function placeMesh(model: MeshModel, sampler: Sampler, points68: readonly PhotoPoint[]): MeshReading {
  const rough = run(model, sampler, viewAround(points68, leanOf68(points68), ROOM.around68, ROOM.lift68), []).mesh;
  const lean = angleOf(meshPoint(rough, 'rightEyeOuter'), meshPoint(rough, 'leftEyeOuter'));
  const [direct, mirrored] = withMirror(viewAround(rough, lean, ROOM.aroundMesh)).map((view) =>
    run(model, sampler, view, REFINEMENTS),
  );
  return {
    mesh: direct.mesh.map((point, index) => {
      const partner = mirrored.mesh[MIRRORED_MESH[index]];
      return { ...between(point, partner), z: (point.z + partner.z) / 2 };
    }),
    presence: (direct.presence + mirrored.presence) / 2,
  };
}
