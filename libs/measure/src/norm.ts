import { round } from './numbers';

/** What is known of a measurement from reference faces. A fit script writes it. */
export interface Norm {
  /** Where most people lie. */
  typical: { low: number; high: number };
  /** How far a reading may be off, either way. */
  margin: number;
}

/** Fits tool-sdk's Metric. */
export interface NormedMetric<Unit extends string> extends Pick<Norm, 'typical'> {
  value: number;
  unit: Unit;
  low: number;
  high: number;
}

export function normedMetric<Unit extends string>(
  value: number,
  unit: Unit,
  { typical, margin }: Norm,
): NormedMetric<Unit> {
  const [low, middle, high] = [-margin, 0, margin].map((shift) => round(value + shift, unit === 'ratio' ? 3 : 1));
  return { value: middle, unit, low, high, typical };
}
