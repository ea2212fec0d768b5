import '@tensorflow/tfjs-backend-wasm';
import { io, setBackend } from '@tensorflow/tfjs-core';
import { expandWeights } from '../src/worker/download/expand-weights';
import { shrinkWeights } from './shrink-weights';

const [CHANNELS, LENGTH, AT] = [6, 40, 3];
const END = AT + 2 * CHANNELS * LENGTH;

beforeAll(() => setBackend('wasm'));

function fileOf(half) {
  const file = Buffer.alloc(END + 5, 7);
  for (let index = 0; index < CHANNELS * LENGTH; index++) file.writeUInt16LE(half(index), AT + 2 * index);
  return file;
}

function weightsOf(file) {
  const spec = { name: 'table', shape: [CHANNELS * LENGTH], dtype: 'float32', quantization: { dtype: 'float16' } };
  return [...io.decodeWeights(new Uint8Array(file).slice(AT, END).buffer, [spec]).table.dataSync()];
}

function errorsOf(file, table) {
  const expanded = expandWeights(shrinkWeights(file, [{ at: AT, channels: CHANNELS, length: LENGTH, ...table }]));
  expect([...expanded.subarray(0, AT), ...expanded.subarray(END)]).toEqual(Array(AT + 5).fill(7));
  const before = weightsOf(file);
  return weightsOf(expanded).map((weight, index) => weight - before[index]);
}

const scattered = (index) => ((index * 7919) % 1024) | (index % 3 ? 0 : 0x8000);

test.each([true, false])(
  'a faint channel keeps its precision beside a strong one (interleaved: %s)',
  (isInterleaved) => {
    const channelOf = (index) => (isInterleaved ? index % CHANNELS : Math.floor(index / LENGTH));
    // Each channel's weights are four times those of the one before.
    const file = fileOf((index) => ((7 + 2 * channelOf(index)) << 10) | scattered(index));
    const errors = errorsOf(file, { isInterleaved });

    for (let channel = 0; channel < CHANNELS; channel++) {
      const step = 2 ** (2 * channel - 7) / 127;
      const own = errors.filter((_, index) => channelOf(index) === channel);
      expect(Math.max(...own.map(Math.abs))).toBeLessThan(step);
      expect(Math.abs(own.reduce((total, error) => total + error))).toBeLessThan(step);
    }
  },
);

test('channels that are alike get a finer step than a byte gives', () => {
  const file = fileOf((index) => (0x3c00 | scattered(index % LENGTH)) ^ (index % 7));
  const errors = errorsOf(file, { isInterleaved: false, isAlike: true });
  expect(Math.max(...errors.slice(LENGTH).map(Math.abs))).toBeLessThan(2 / 400);
});
