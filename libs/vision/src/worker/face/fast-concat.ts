import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import { Concat, getKernel, registerKernel, unregisterKernel, util, type TensorInfo } from '@tensorflow/tfjs-core';

/**
 * The backend joins tensors along their last axis by making a subarray for every row. face-api joins three
 * one-channel images for each input, and that alone took an eighth of a scan. This interleaves them directly.
 */
export function speedUpConcat(): void {
  const general = getKernel(Concat, 'wasm');
  unregisterKernel(Concat, 'wasm');
  registerKernel({
    ...general,
    kernelFunc(call) {
      const parts = Object.values(call.inputs) as TensorInfo[];
      const { shape, dtype } = parts[0];
      const last = shape.length - 1;
      const joinsChannels = call.attrs?.axis === last && parts.every((part) => part.shape[last] === 1);
      if (!joinsChannels || dtype !== 'float32') return general.kernelFunc(call);

      const backend = call.backend as BackendWasm;
      const joined = backend.makeOutput([...shape.slice(0, last), parts.length], dtype);
      const target = backend.typedArrayFromHeap(joined);
      const length = util.sizeFromShape(shape);
      parts.forEach((part, channel) => {
        const source = backend.typedArrayFromHeap(part);
        for (let at = 0; at < length; at++) target[at * parts.length + channel] = source[at];
      });
      return joined;
    },
  });
}
