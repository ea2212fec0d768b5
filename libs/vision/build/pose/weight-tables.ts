import type { Shrinkable } from '../shrink-weights';
import { Table } from './flatbuffer-table';
import { MODEL } from './tflite-metadata';

// Field numbers and enum values of TensorFlow Lite's schema.fbs.
const SUBGRAPH_TENSORS = 0;
const TENSOR = { shape: 0, type: 1, buffer: 2, sparsity: 6 };
const BUFFER_DATA = 0;
const FLOAT16 = 1;
/** A sparse layer lists only the weights that are not zero, so runs of these stand in for its channels. */
const SPARSE_RUN = 64;

/** The large convolutions of a TensorFlow Lite model that begins at `start` in its file. */
export function weightTables(model: Buffer, start: number, leastWeights: number): Shrinkable[] {
  const root = Table.root(model);
  const buffers = root.tables(MODEL.buffers);
  const [graph] = root.tables(MODEL.subgraphs);
  return graph.tables(SUBGRAPH_TENSORS).flatMap((tensor): Shrinkable[] => {
    const buffer = buffers[tensor.uint32(TENSOR.buffer)];
    const count = buffer.vectorLength(BUFFER_DATA) / 2;
    if (tensor.uint8(TENSOR.type) !== FLOAT16 || count < leastWeights) return [];

    const table = { at: start + buffer.firstItem(BUFFER_DATA), isInterleaved: false };
    if (tensor.target(TENSOR.sparsity) !== undefined)
      return [{ ...table, channels: Math.floor(count / SPARSE_RUN), length: SPARSE_RUN }];
    const [outputs, side, , inputs] = tensor.int32s(TENSOR.shape);
    const isDepthwise = outputs === 1;
    // These give the joints. Rounding them turns a body by 6°.
    if (side > 1 && !isDepthwise) return [];
    const channels = isDepthwise ? inputs : outputs;
    return [{ ...table, channels, length: count / channels, isInterleaved: isDepthwise }];
  });
}
