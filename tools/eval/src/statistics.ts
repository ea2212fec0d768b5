import { mean, sampleCorrelation } from 'simple-statistics';
import type { Figure } from './suite';

/** How many of the rows pass, from 0 to 100. */
export function percentWhere<Row>(rows: readonly Row[], passes: (row: Row) => boolean): number {
  return (100 * rows.filter(passes).length) / rows.length;
}

/** The share of the commonest value, from 0 to 100. */
export function commonestPercent(values: readonly string[]): number {
  return Math.max(...[...new Set(values)].map((value) => percentWhere(values, (other) => other === value)));
}

/** `count` rows, evenly spread, and the same each time. */
export function spreadSample<Row>(rows: readonly Row[], count: number): Row[] {
  if (count >= rows.length) return [...rows];
  return Array.from({ length: count }, (_, index) => rows[Math.floor((index * rows.length) / count)]);
}

export interface Agreement {
  metric: string;
  measured: number[];
  truth: number[];
  /** The floor of the correlation. */
  correlation: number;
  /** How far the two means may lie apart: as a share of the true mean, or in degrees. */
  meanGap: { percent: number } | { degrees: number };
}

/** Two figures on how a metric follows the templates: the correlation, and the gap between the means. */
export function agreementFigures({ metric, measured, truth, correlation, meanGap }: Agreement): Figure[] {
  const gap = Math.abs(mean(measured) - mean(truth));
  const count = measured.length;
  return [
    {
      id: `${metric}-r`,
      label: `\`${metric}\` against the templates`,
      value: sampleCorrelation(measured, truth),
      unit: 'r',
      count,
      atLeast: correlation,
    },
    {
      id: `${metric}-mean-gap`,
      label: `\`${metric}\`, gap between its mean and the templates'`,
      isDriftCheck: true,
      count,
      ...('percent' in meanGap
        ? { value: (100 * gap) / mean(truth), unit: 'percent', atMost: meanGap.percent }
        : { value: gap, unit: 'degrees', atMost: meanGap.degrees }),
    },
  ];
}
