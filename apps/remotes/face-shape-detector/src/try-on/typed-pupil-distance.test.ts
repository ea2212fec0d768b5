import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readPupilDistance } from './typed-pupil-distance';

test.each([
  ['63', 63],
  ['62,5', 62.5],
  [' 63 mm', 63],
  ['\ufeff63MM.\r\n', 63],
  ['６３', 63],
  ['6,3 cm', 63],
  ['63 milímetros', 63],
  ['PD: 63', 63],
  ['DNP 31,5 / 32', 63.5],
  ['31.5/32', 63.5],
  ['31,5/32,5 mm', 64],
  ['31.5 + 32', 63.5],
  ['31.5, 32', 63.5],
  ['31-32', 63],
  ['R 31.5 L 32', 63.5],
  ['OD: 31.5mm, OS: 32mm', 63.5],
  ['63/60', 63],
  ['६२.५ मिमी', 62.5],
  ['३१/३२', 63],
  ['45', 45],
  ['80', 80],
])('%j is %d mm', (typed, value) => expect(readPupilDistance(typed)).toEqual({ value }));

test.each([
  ['', 'not-a-number'],
  ['sixty', 'not-a-number'],
  ['<b>63</b>', 'not-a-number'],
  ['31/32/33', 'not-a-number'],
  ['63 kg', 'unknown-unit'],
  ['2.5"', 'unknown-unit'],
  ['31.5', 'one-eye'],
  ['25/38', 'uneven'],
  ['52/70', 'two-values'],
  ['-63', 'too-small'],
  ['6.3', 'too-small'],
  ['44', 'too-small'],
  ['630', 'too-large'],
  ['63 cm', 'too-large'],
])('%j is refused as %s', (typed, problem) => expect(readPupilDistance(typed)).toEqual({ problem }));

test('a pasted page is refused, even when it starts with a distance', () => {
  expect(readPupilDistance(`63${' '.repeat(1e6)}x`)).toEqual({ problem: 'not-a-number' });
});

test('any text gives a plausible distance or a problem', () => {
  const piece = fc.constantFrom(...'0123456६,./-+ ', 'mm', 'cm', 'R', 'pd', '63', '31');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 7 }), (typed) => {
      const reading = readPupilDistance(typed);
      return 'problem' in reading || (reading.value >= 45 && reading.value <= 80);
    }),
    { seed: 5, numRuns: 2000 },
  );
});
