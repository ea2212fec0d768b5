import fc from 'fast-check';
import { REPORT } from '../scan/testing/records';
import { combine } from './combine';

const report = (verdict: string, rest = {}) => ({
  ...REPORT,
  verdict,
  recommendations: [{ id: verdict, items: [] }],
  ...rest,
});
const withWaist = (value: number, unit = 'cm', margin = 4) =>
  report('oval', { metrics: { waist: { value, unit, low: value - margin, high: value + margin } } });

test('mean scores settle a disagreement, and the advice is that of a scan which agrees', () => {
  const { report: combined, agreeing } = combine([
    report('round', { scores: { oval: 0.4, round: 0.6 } }),
    report('oval', { scores: { oval: 0.8, round: 0.2 } }),
    report('oval', { scores: { oval: 0.6, round: 0.4 } }),
  ]);
  expect(combined).toMatchObject({ verdict: 'oval', runnerUp: undefined, recommendations: [{ id: 'oval' }] });
  expect(combined.scores).toEqual({ oval: expect.closeTo(0.6), round: expect.closeTo(0.4) });
  expect(agreeing).toBe(2);
});

test('a verdict that every scan gave stands, though it is not the top score', () => {
  const spoon = report('spoon', { scores: { spoon: 0.4, triangle: 0.6 } });
  expect(combine([spoon, spoon])).toMatchObject({ report: { verdict: 'spoon' }, agreeing: 2 });
});

test('a verdict that no scan gave comes with no advice for another', () => {
  const answer = combine([
    report('round', { scores: { oval: 0.4, round: 0.5, heart: 0.1 } }),
    report('heart', { scores: { oval: 0.4, round: 0.1, heart: 0.5 } }),
  ]);
  expect(answer).toMatchObject({ report: { verdict: 'oval', recommendations: [] }, agreeing: 0 });
});

test('without scores the scans vote; a tie goes to the latest and names the other', () => {
  expect(combine(['a', 'b', 'b'].map((id) => report(id))).report).toMatchObject({ verdict: 'b', runnerUp: undefined });
  expect(combine(['a', 'b'].map((id) => report(id))).report).toMatchObject({ verdict: 'a', runnerUp: 'b' });
});

test('only traits that most scans share are kept', () => {
  const reports = ['wide', 'close', 'even'].map((spacing) => report('a', { traits: { spacing, size: 'large' } }));
  expect(combine(reports).report.traits).toEqual({ size: 'large' });
});

test('a metric is the median in the latest unit, with its spread and the uncertainty of one scan', () => {
  const { report: combined, spreads } = combine([withWaist(80), withWaist(30, 'in', 2), report('oval'), withWaist(99)]);
  expect(combined.metrics).toEqual({ waist: { value: 80, unit: 'cm', low: 76, high: 84 } });
  expect(spreads.get('waist')).toEqual({ low: expect.closeTo(76.2), high: 99, count: 3 });
});

test('a figure that was typed outranks estimates of it', () => {
  const { report: combined } = combine([withWaist(80), withWaist(81), withWaist(77, 'cm', 0)]);
  expect(combined.metrics.waist).toMatchObject({ value: 77, low: 77, high: 77 });
});

test('one wild scan cannot move a metric outside what the others gave', () => {
  const waists = fc.array(fc.integer({ min: 50, max: 150 }), { minLength: 2, maxLength: 9 });
  const property = fc.property(waists, fc.integer({ min: 1, max: 9999 }), (values, wild) => {
    const { value } = combine([wild, ...values].map((each) => withWaist(each))).report.metrics.waist;
    return value >= Math.min(...values) && value <= Math.max(...values);
  });
  fc.assert(property, { seed: 84 });
});
