import { VITAL_SCALES, type VitalName, type VitalSummary } from '@faceaura/api-schema';

/** The bin of every value above twice the limit of "poor". It keeps the number of bins fixed. */
const LAST_BIN = 'over';

/** Steps of 0.01 are not exact in binary: 0.07 / 0.01 is a little over 7. */
function tidy(value: number): number {
  return Number(value.toFixed(6));
}

function ceiling(name: VitalName): number {
  return 2 * VITAL_SCALES[name].poor;
}

/** A bin is named by its upper end, which it includes. */
export function binOf(name: VitalName, value: number): string {
  const { step } = VITAL_SCALES[name];
  return value > ceiling(name) ? LAST_BIN : String(tidy(Math.max(1, Math.ceil(tidy(value / step))) * step));
}

/** Percentiles of days cannot be averaged, but their histograms can be added. Undefined without a sample. */
export function summarize(name: VitalName, counts: { name: string; count: number }[]): VitalSummary | undefined {
  const { good, poor, step } = VITAL_SCALES[name];
  const bins = counts.map(({ name: bin, count }) => ({ upTo: bin === LAST_BIN ? Infinity : Number(bin), count }));
  const within = (limit: number): number => bins.reduce((sum, bin) => sum + (bin.upTo <= limit ? bin.count : 0), 0);
  const samples = within(Infinity);
  if (samples === 0) return undefined;

  const upTo = Math.min(...bins.map((bin) => bin.upTo).filter((limit) => within(limit) >= 0.75 * samples));
  return {
    name,
    good: within(good),
    fair: within(poor) - within(good),
    poor: samples - within(poor),
    p75: upTo === Infinity ? { above: ceiling(name) } : { above: tidy(upTo - step), upTo },
  };
}
