import { Builder } from 'flatbuffers';
import { Table } from './flatbuffer-table';

/** A model takes each colour value as (value − mean) / deviation. */
export interface Normalisation {
  mean: number;
  deviation: number;
}

// Field numbers and enum values of TensorFlow Lite's schema.fbs and metadata_schema.fbs.
export const MODEL = {
  version: 0,
  operatorCodes: 1,
  subgraphs: 2,
  description: 3,
  buffers: 4,
  metadataBuffer: 5,
  metadata: 6,
  signatures: 7,
};
const SUBGRAPH_OUTPUTS = 2;
const MODEL_METADATA_SUBGRAPHS = 3;
const SUBGRAPH_METADATA = { inputs: 2, outputs: 3 };
const TENSOR_METADATA = { content: 3, processUnits: 4 };
const NORMALISATION_OPTIONS = 1;
const IMAGE_PROPERTIES = 2;
const RGB = 1;
/** TensorFlow Lite reads weights in place, and needs them on 16-byte boundaries. */
const ALIGNMENT = 16;

type Field = { offset: number } | { int8: number } | { int32: number };

function table(builder: Builder, fields: Record<number, Field>): number {
  const entries = Object.entries(fields).map(([id, field]) => [Number(id), field] as const);
  builder.startObject(Math.max(0, ...entries.map(([id]) => id + 1)));
  for (const [id, field] of entries) {
    if ('offset' in field) builder.addFieldOffset(id, field.offset, 0);
    else if ('int8' in field) builder.addFieldInt8(id, field.int8, 0);
    else builder.addFieldInt32(id, field.int32, 0);
  }
  return builder.endObject();
}

function vector(builder: Builder, offsets: number[]): Field {
  builder.startVector(4, offsets.length, 4);
  for (const offset of offsets.toReversed()) builder.addOffset(offset);
  return { offset: builder.endVector() };
}

function oneFloat(builder: Builder, value: number): Field {
  builder.startVector(4, 1, 4);
  builder.addFloat32(value);
  return { offset: builder.endVector() };
}

function alignedBytes(builder: Builder, bytes: Uint8Array): number {
  builder.prep(ALIGNMENT, bytes.length);
  return builder.createByteVector(bytes);
}

/** A table that holds one union: its type, then its value. */
function union(builder: Builder, type: number, fields: Record<number, Field>): number {
  return table(builder, { 0: { int8: type }, 1: { offset: table(builder, fields) } });
}

function describeImageModel({ mean, deviation }: Normalisation, outputCount: number): Uint8Array {
  const builder = new Builder();
  const scaling = union(builder, NORMALISATION_OPTIONS, {
    0: oneFloat(builder, mean),
    1: oneFloat(builder, deviation),
  });
  const input = table(builder, {
    [TENSOR_METADATA.content]: { offset: union(builder, IMAGE_PROPERTIES, { 0: { int8: RGB } }) },
    [TENSOR_METADATA.processUnits]: vector(builder, [scaling]),
  });
  const outputs = Array.from({ length: outputCount }, () => table(builder, {}));
  const subgraph = table(builder, {
    [SUBGRAPH_METADATA.inputs]: vector(builder, [input]),
    [SUBGRAPH_METADATA.outputs]: vector(builder, outputs),
  });
  builder.finish(table(builder, { [MODEL_METADATA_SUBGRAPHS]: vector(builder, [subgraph]) }), 'M001');
  return builder.asUint8Array();
}

/**
 * MediaPipe Tasks refuses an image model that does not say how its input is scaled. Offsets in a FlatBuffer are
 * relative, so the model is embedded unchanged, behind a new root that points into it and adds that statement.
 */
export function addImageMetadata(model: Buffer, normalisation: Normalisation): Uint8Array {
  const root = Table.root(model);
  const builder = new Builder(2 * model.length);
  // A builder counts from the end of its buffer, and a vector's bytes follow its 4-byte length.
  const modelStart = alignedBytes(builder, model) - 4;
  const existing = (field: number): number[] => root.tables(field).map(({ position }) => modelStart - position);

  const outputCount = root.tables(MODEL.subgraphs)[0].vectorLength(SUBGRAPH_OUTPUTS);
  const description = alignedBytes(builder, describeImageModel(normalisation, outputCount));
  const buffers = [...existing(MODEL.buffers), table(builder, { 0: { offset: description } })];
  const entry = table(builder, {
    0: { offset: builder.createString('TFLITE_METADATA') },
    1: { int32: buffers.length - 1 },
  });

  const fields: Record<number, Field> = {
    [MODEL.version]: { int32: root.uint32(MODEL.version) },
    [MODEL.buffers]: vector(builder, buffers),
    [MODEL.metadata]: vector(builder, [...existing(MODEL.metadata), entry]),
  };
  for (const field of Object.values(MODEL).filter((id) => !(id in fields))) {
    const target = root.target(field);
    if (target !== undefined) fields[field] = { offset: modelStart - target };
  }
  builder.finish(table(builder, fields), 'TFL3');
  return builder.asUint8Array();
}
