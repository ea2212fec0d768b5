// A model travels with its large tables of 16-bit weights cut out, and follows them with one byte for each weight.
// libs/vision/build/shrink-weights.ts writes such files.

/** Where a table of 16-bit floats lies in a model's file. */
export interface WeightTable {
  /** In bytes. */
  at: number;
  channels: number;
  /** How many weights each channel has. */
  length: number;
  /** Whether the channels' weights alternate, or each channel's lie together. */
  isInterleaved: boolean;
  /** For each channel, an earlier one from which its bytes give the difference, or -1. */
  bases?: number[];
}

export interface ShrunkHead {
  /** Of the expanded file, in bytes. */
  size: number;
  /** In the file's order. */
  tables: WeightTable[];
}

/** What one unit of a channel's bytes is worth. Each channel states this in a byte of its own. */
export function stepOf(byte: number): number {
  return 2 ** (byte / 8 - 24);
}

export function offsetOf({ at, channels, length, isInterleaved }: WeightTable, channel: number, index: number): number {
  return at + 2 * (isInterleaved ? index * channels + channel : channel * length + index);
}

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** Browsers from before 2025 have no `setFloat16`. Scaling moves the exponent from one format's bias to the other's. */
function toHalf(value: number): number {
  float[0] = value * 2 ** -112;
  return ((floatBits[0] >>> 16) & 0x8000) | (((floatBits[0] & 0x7fffffff) + 0x1000) >> 13);
}

function expandTable(file: DataView, table: WeightTable, steps: Uint8Array, units: Int8Array): void {
  const { channels, length, bases } = table;
  const weights = new Float32Array(channels * length);
  for (let channel = 0, at = 0; channel < channels; channel++) {
    const step = stepOf(steps[channel]);
    const base = bases?.[channel] ?? -1;
    for (let index = 0; index < length; index++, at++) {
      weights[at] = units[at] * step + (base < 0 ? 0 : weights[base * length + index]);
      file.setUint16(offsetOf(table, channel, index), toHalf(weights[at]), true);
    }
  }
}

/** The file is the length of its head, the head as JSON, what lies between the tables, all steps, and all units. */
export function expandWeights(shrunk: Uint8Array): Uint8Array<ArrayBuffer> {
  let read = 4;
  const next = (count: number): Uint8Array => shrunk.subarray(read, (read += count));
  const headLength = new DataView(shrunk.buffer, shrunk.byteOffset).getUint32(0, true);
  const { size, tables }: ShrunkHead = JSON.parse(new TextDecoder().decode(next(headLength)));

  const file = new Uint8Array(size);
  let written = 0;
  for (const { at, channels, length } of tables) {
    file.set(next(at - written), written);
    written = at + 2 * channels * length;
  }
  file.set(next(size - written), written);

  const steps = tables.map(({ channels }) => next(channels));
  tables.forEach((table, index) => {
    const units = new Int8Array(next(table.channels * table.length));
    expandTable(new DataView(file.buffer), table, steps[index], units);
  });
  return file;
}
