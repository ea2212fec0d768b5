import { VITAL_NAMES, VITAL_SCALES, type VitalName } from '@faceaura/api-schema';
import fc from 'fast-check';
import * as webVitals from 'web-vitals';
import { binOf, summarize } from './histogram';

function summaryOf(name: VitalName, values: number[]) {
  return summarize(
    name,
    values.map((value) => ({ name: binOf(name, value), count: 1 })),
  )!;
}

describe.each(VITAL_NAMES)('%s', (name) => {
  const { good, poor } = VITAL_SCALES[name];
  const unit = name === 'CLS' ? 1000 : 1;

  test('is graded by the limits of the web-vitals package, each limit on the better side', () => {
    expect([good, poor]).toEqual(webVitals[`${name}Thresholds`]);
    expect(summaryOf(name, [0, good, good + 1 / unit, poor, poor + 1 / unit])).toMatchObject({
      good: 2,
      fair: 2,
      poor: 1,
    });
  });

  test('the reported bin holds the 75th percentile of the values themselves', () => {
    const value = fc.integer({ min: 1, max: 3 * poor * unit }).map((whole) => whole / unit);
    const holds = fc.property(fc.array(value, { minLength: 1, maxLength: 40 }), (values) => {
      const exact = values.sort((a, b) => a - b)[Math.ceil(0.75 * values.length) - 1];
      const { above, upTo = Infinity } = summaryOf(name, values).p75;
      return exact > above && exact <= upTo;
    });
    fc.assert(holds, { seed: 75 });
  });
});
