import { io, type NamedTensorMap } from '@tensorflow/tfjs-core';

export interface PackedModel {
  modelTopology?: object;
  weightSpecs: io.WeightsManifestEntry[];
  weightData: ArrayBuffer;
}

/** A model file is the length of its description, the description as JSON, and then the weights. */
export function unpackModel(bytes: Uint8Array<ArrayBuffer>): PackedModel {
  const weightsStart = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const description = JSON.parse(new TextDecoder().decode(bytes.subarray(4, weightsStart)));
  return { ...description, weightData: bytes.slice(weightsStart).buffer };
}

export function unpackWeights(bytes: Uint8Array<ArrayBuffer>): NamedTensorMap {
  const { weightData, weightSpecs } = unpackModel(bytes);
  return io.decodeWeights(weightData, weightSpecs);
}
