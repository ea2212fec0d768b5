import { sampleScan } from '@faceaura/tool-cli';
import { analyze } from './analyze';

const scan = sampleScan(['ageGender']);

/** Results for the sample as the network's own answer runs from 0 to 1. */
const sweep = [0, ...Array.from({ length: 101 }, (_, step) => 1 / (1 + Math.exp((50 - step) / 2))), 1].map(
  (masculine) =>
    analyze({
      scan: { ...scan, face: { ...scan.face, ageGender: { ...scan.face.ageGender, masculine } } },
      options: {},
    }),
);

test('the sample portrait reads as feminine, with the note on identity', () => {
  expect(analyze({ scan, options: {} })).toMatchObject({
    verdict: 'feminine',
    notes: expect.arrayContaining(['identity']),
  });
});

test('uncertain lies between the two readings, exactly where certainty is under the mark', () => {
  expect([...new Set(sweep.map(({ verdict }) => verdict))]).toEqual(['feminine', 'uncertain', 'masculine']);
  for (const { verdict, metrics } of sweep) {
    expect(verdict === 'uncertain').toBe(metrics.certainty.value < metrics.certainty.reference);
  }
});

test('scores sum to 1 and never claim certainty, and everyone gets the same advice', () => {
  for (const { scores, recommendations } of sweep) {
    expect(scores.feminine + scores.masculine).toBeCloseTo(1, 9);
    expect(Math.max(scores.feminine, scores.masculine)).toBeLessThan(0.995);
    expect(recommendations).toEqual(sweep[0].recommendations);
  }
});
