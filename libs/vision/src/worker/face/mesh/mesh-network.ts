import type { DepthPoint } from '@faceaura/measure';
import { loadGraphModelSync, type GraphModel } from '@tensorflow/tfjs-converter';
import {
  dispose,
  div,
  expandDims,
  tensor,
  tidy,
  type io,
  type NamedTensorMap,
  type Tensor,
} from '@tensorflow/tfjs-core';
import { unpackModel } from '../unpack-model';
import { apply } from '../view';
import { CROP_SHAPE, cropFeatures, frameRegion } from './attention';
import { REGIONS, TRUNK } from './mesh-graph';

export type MeshModel = GraphModel<io.IOHandlerSync>;

/** A coarse mesh has rougher lips and eyes, and no irises. */
export type Detail = 'coarse' | 'fine';

export const MESH_SIZE = 192;

export function loadMeshModel(bytes: Uint8Array<ArrayBuffer>): MeshModel {
  return loadGraphModelSync(unpackModel(bytes));
}

function execute(model: MeshModel, makeInputs: () => NamedTensorMap, outputs: string[]): Float32Array[] {
  // `tidy` searches whatever it returns for tensors, number by number, so the values are read outside it.
  const tensors = tidy(() => model.execute(makeInputs(), outputs) as Tensor[]);
  const values = tensors.map((output) => output.dataSync<'float32'>());
  dispose(tensors);
  return values;
}

function refine(model: MeshModel, coarse: readonly DepthPoint[], features: Float32Array): DepthPoint[] {
  const framed = REGIONS.map((region) => ({ ...region, frame: frameRegion(coarse, region) }));
  const parts = framed.flatMap(({ outputs, frame }) => outputs.map((output) => ({ ...output, frame })));
  const crops = (): NamedTensorMap =>
    Object.fromEntries(framed.map(({ input, frame }) => [input, tensor(cropFeatures(features, frame), CROP_SHAPE)]));
  const nodes = parts.map(({ node }) => node);

  const fine = [...coarse];
  execute(model, crops, nodes).forEach((values, part) => {
    const { points, frame } = parts[part];
    points.forEach((index, at) => {
      const { x, y } = apply(frame, { x: values[2 * at], y: values[2 * at + 1] });
      fine[index] = { x, y, z: coarse[index]?.z ?? 0 };
    });
  });
  return fine;
}

/** Places the mesh on a square picture, in its pixels. `picture` gives RGB from 0 to 255. */
export function runMesh(
  model: MeshModel,
  picture: () => Tensor,
  detail: Detail,
): { points: DepthPoint[]; presence: number } {
  const outputs = [TRUNK.presence, TRUNK.coarse, ...(detail === 'fine' ? [TRUNK.features] : [])];
  const [[presence], xyz, features] = execute(model, () => ({ input_1: expandDims(div(picture(), 255)) }), outputs);
  const coarse = Array.from({ length: xyz.length / 3 }, (_, index) => ({
    x: xyz[3 * index],
    y: xyz[3 * index + 1],
    z: xyz[3 * index + 2],
  }));
  return { points: detail === 'fine' ? refine(model, coarse, features) : coarse, presence };
}
