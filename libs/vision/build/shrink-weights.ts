import { offsetOf, stepOf, type ShrunkHead, type WeightTable } from '../src/worker/download/expand-weights';
import { withHead } from './model-file';

export interface Shrinkable extends Omit<WeightTable, 'bases'> {
  /** For a table whose channels resemble each other. Their small differences fit a byte at a finer step. */
  isAlike?: boolean;
}

const MOST_UNITS = 127;
/** For channels that are alike: the largest weight is at most this many steps from zero. More would compress less. */
const MOST_STEPS = 400;

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  return (bits & 0x8000 ? -1 : 1) * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}

function largest(values: readonly number[]): number {
  return Math.max(...values.map(Math.abs));
}

/** The index of the nearest of `others`, or -1 if none is nearer than zero is. */
function nearest(weights: readonly number[], others: readonly number[][]): number {
  let best = { index: -1, gap: weights.reduce((total, weight) => total + weight ** 2, 0) };
  others.forEach((other, index) => {
    let gap = 0;
    for (let at = 0; at < weights.length && gap < best.gap; at++) gap += (weights[at] - other[at]) ** 2;
    if (gap < best.gap) best = { index, gap };
  });
  return best.index;
}

/**
 * Rounds so that the errors cancel, by rounding the closest calls the other way. A layer's inputs are mostly positive,
 * so errors that add up would shift its output alike for every photo.
 */
function roundKeepingSum(values: readonly number[]): number[] {
  const rounded = values.map(Math.round);
  const errors = values.map((value, index) => rounded[index] - value);
  const excess = Math.round(errors.reduce((total, error) => total + error, 0));
  const way = Math.sign(excess);
  const closestCalls = [...errors.keys()].sort((a, b) => way * (errors[b] - errors[a]));
  for (const index of closestCalls.slice(0, Math.abs(excess))) rounded[index] -= way;
  return rounded;
}

function shrinkTable(
  file: Buffer,
  { isAlike, ...table }: Shrinkable,
): { table: WeightTable; steps: Buffer; units: Buffer } {
  const { channels, length } = table;
  const steps = Buffer.alloc(channels);
  const units = new Int8Array(channels * length);
  const bases: number[] = [];
  // Differences are taken from what the worker will have, so that errors do not build up along a chain of channels.
  const expanded: number[][] = [];
  for (let channel = 0; channel < channels; channel++) {
    const weights = Array.from({ length }, (_, index) => fromHalf(file.readUInt16LE(offsetOf(table, channel, index))));
    const base = isAlike ? nearest(weights, expanded) : -1;
    const start = base < 0 ? weights.map(() => 0) : expanded[base];
    const rest = weights.map((weight, index) => weight - start[index]);
    const leastStep = Math.max(largest(weights) / MOST_STEPS, largest(rest) / MOST_UNITS);
    while (stepOf(steps[channel]) < leastStep) steps[channel] += 1;

    const step = stepOf(steps[channel]);
    const rounded = roundKeepingSum(rest.map((value) => value / step));
    units.set(rounded, channel * length);
    bases.push(base);
    expanded.push(rounded.map((count, index) => Math.fround(count * step + start[index])));
  }
  return { table: { ...table, ...(isAlike && { bases }) }, steps, units: Buffer.from(units.buffer) };
}

/** The file with these tables at one byte a weight; `expandWeights` reads it. */
export function shrinkWeights(file: Buffer, shrinkable: readonly Shrinkable[]): Buffer {
  const shrunk = shrinkable.toSorted((a, b) => a.at - b.at).map((table) => shrinkTable(file, table));
  const tables = shrunk.map(({ table }) => table);
  const ends = [0, ...tables.map(({ at, channels, length }) => at + 2 * channels * length)];
  return withHead({ size: file.length, tables } satisfies ShrunkHead, [
    ...ends.map((end, index) => file.subarray(end, tables[index]?.at)),
    ...shrunk.map(({ steps }) => steps),
    ...shrunk.map(({ units }) => units),
  ]);
}
