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

interface Tensor {
  /** In bytes. */
  at: number;
  count: number;
  shape: number[];
  isSparse: boolean;
}

/** The 16-bit tensors of a TensorFlow Lite model. */
export function tensorsOf(model: Buffer): Tensor[] {
  const root = Table.root(model);
  const buffers = root.tables(MODEL.buffers);
  const [graph] = root.tables(MODEL.subgraphs);
  const halves = graph.tables(SUBGRAPH_TENSORS).filter((tensor) => tensor.uint8(TENSOR.type) === FLOAT16);
  return halves.map((tensor) => {
    const buffer = buffers[tensor.uint32(TENSOR.buffer)];
    return {
      at: buffer.firstItem(BUFFER_DATA),
      count: buffer.vectorLength(BUFFER_DATA) / 2,
      shape: tensor.int32s(TENSOR.shape),
      isSparse: tensor.target(TENSOR.sparsity) !== undefined,
    };
  });
}

/** The large convolutions of a model that begins at `start` in its file. */
export function weightTables(model: Buffer, start: number, leastWeights: number): Shrinkable[] {
  return tensorsOf(model).flatMap(({ at, count, shape, isSparse }): Shrinkable[] => {
    if (count < leastWeights) return [];
    const table = { at: start + at, isInterleaved: false };
    if (isSparse) return [{ ...table, channels: Math.floor(count / SPARSE_RUN), length: SPARSE_RUN }];
    const [outputs, side, , inputs] = shape;
    const isDepthwise = outputs === 1;
    // These give the joints. Rounding them turns a body by 6°.
    if (side > 1 && !isDepthwise) return [];
    const channels = isDepthwise ? inputs : outputs;
    return [{ ...table, channels, length: count / channels, isInterleaved: isDepthwise }];
  });
}
