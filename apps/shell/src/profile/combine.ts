import type { Metric, Report, Unit } from '@faceaura/tool-sdk';
import { mean, median } from 'simple-statistics';

const MILLIMETRES: Partial<Record<Unit, number>> = { mm: 1, cm: 10, in: 25.4 };

/** The least and the most that the scans gave for a metric, and how many of them had it. */
export interface Spread {
  low: number;
  high: number;
  count: number;
}

export interface Combined {
  /** Its drawing and advice are those of the latest scan with its verdict. */
  report: Report;
  spreads: Map<string, Spread>;
  /** How many scans gave the combined verdict. */
  agreeing: number;
}

/** Of equals, the first. */
function highest(candidates: readonly string[], worth: (id: string) => number): string | undefined {
  return candidates.toSorted((a, b) => worth(b) - worth(a)).at(0);
}

function inUnit(metric: Metric, unit: Unit): Metric[] {
  if (metric.unit === unit) return [metric];
  const [from, to] = [MILLIMETRES[metric.unit], MILLIMETRES[unit]];
  if (!from || !to) return [];
  const convert = (figure?: number): number | undefined => figure && (figure * from) / to;
  return [{ unit, value: (metric.value * from) / to, low: convert(metric.low), high: convert(metric.high) }];
}

/** The uncertainty stays that of one scan: more photos do not remove an error that the method makes on all of them. */
function combineMetric(all: readonly Metric[]): { metric: Metric; spread: Spread } {
  // A figure without uncertainty, such as one that the visitor typed, is not watered down by estimates.
  const exact = all.filter(({ low, high }) => low === high);
  const readings = exact.length > 0 ? exact : all;
  const values = readings.map(({ value }) => value);
  const value = median(values);
  const ranged = readings.flatMap(({ value: own, low, high }) =>
    low === undefined || high === undefined ? [] : [{ below: own - low, above: high - own }],
  );
  const range = ranged.length > 0 && {
    low: value - median(ranged.map(({ below }) => below)),
    high: value + median(ranged.map(({ above }) => above)),
  };
  return {
    metric: { ...readings[0], value, ...range },
    spread: { low: Math.min(...values), high: Math.max(...values), count: values.length },
  };
}

/** One answer from several reports that are alike, the newest first. */
export function combine(reports: readonly Report[]): Combined {
  const [latest] = reports;
  if (reports.length === 1) return { report: latest, spreads: new Map(), agreeing: 1 };
  const count = (test: (report: Report) => boolean): number => reports.filter(test).length;

  const meanScores = new Map(
    Object.keys(latest.scores ?? {}).map((id) => [id, mean(reports.map(({ scores }) => scores?.[id] ?? 0))]),
  );
  const verdicts = [...new Set(reports.map(({ verdict }) => verdict))];
  const votes = (id: string): number => count(({ verdict }) => verdict === id);
  // A tool's verdict need not be its top score, so scores settle only a disagreement.
  const byScore = verdicts.length > 1 ? highest([...meanScores.keys()], (id) => meanScores.get(id) ?? 0) : undefined;
  const verdict = byScore ?? highest(verdicts, votes) ?? latest.verdict;

  const mentions = (id: string): number => count((each) => each.verdict === id || each.runnerUp === id);
  const rivals = reports.flatMap((each) => [each.verdict, each.runnerUp ?? verdict]).filter((id) => id !== verdict);
  const runnerUp = highest(
    rivals.filter((id) => 2 * mentions(id) >= reports.length),
    mentions,
  );

  const metrics = Object.entries(latest.metrics).map(([id, { unit }]) => {
    const readings = reports.flatMap((each) => (Object.hasOwn(each.metrics, id) ? inUnit(each.metrics[id], unit) : []));
    return { id, ...combineMetric(readings) };
  });
  const model = reports.find((each) => each.verdict === verdict);
  const traits = Object.entries((model ?? latest).traits ?? {}).filter(
    ([id, value]) => 2 * count((each) => each.traits?.[id] === value) > reports.length,
  );

  return {
    report: {
      ...(model ?? { ...latest, recommendations: [] }),
      verdict,
      runnerUp,
      scores: latest.scores && Object.fromEntries(meanScores),
      metrics: Object.fromEntries(metrics.map(({ id, metric }) => [id, metric])),
      traits: Object.fromEntries(traits),
      warnings: [...new Set(reports.flatMap(({ warnings }) => warnings))],
    },
    spreads: new Map(metrics.map(({ id, spread }) => [id, spread])),
    agreeing: votes(verdict),
  };
}
