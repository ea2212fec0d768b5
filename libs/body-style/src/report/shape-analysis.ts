import { classifyBody, CM_PER_INCH, round, SCHEMES, type Estimate, type Girths, type Scheme } from '@faceaura/measure';
import type { Analysis, Metric, Options } from '@faceaura/tool-sdk';
import { adviceFor } from '../advice/wardrobe';
import bodyModel from '../photo/body-model.json' with { type: 'json' };
import type { SchemeChoice } from './read-options';

/** The ids whose condition holds. */
export function whichApply(conditions: Record<string, boolean>): string[] {
  return Object.keys(conditions).filter((id) => conditions[id]);
}

function toMetric({ value, margin }: Estimate, unit: Metric['unit'], decimals: number): Metric {
  const range = margin > 0 && { low: round(value - margin, decimals), high: round(value + margin, decimals) };
  return { value: round(value, decimals), unit, ...range };
}

export function girthMetric({ value, margin }: Estimate, { units }: Options): Metric {
  const [unit, size] = units === 'in' ? (['in', CM_PER_INCH] as const) : (['cm', 1] as const);
  return toMetric({ value: value / size, margin: margin / size }, unit, 1);
}

export function ratioMetric(estimate: Estimate): Metric {
  return toMetric(estimate, 'ratio', 3);
}

type HipRatio = 'waistToHip' | 'chestToHip';
export type HipRatioMetrics = Record<HipRatio, Metric>;

export function hipRatioMetrics(ratios: Record<HipRatio, Estimate>, scheme: Scheme): HipRatioMetrics {
  const { typical } = bodyModel[scheme];
  return {
    waistToHip: { ...ratioMetric(ratios.waistToHip), typical: typical.waistToHip },
    chestToHip: { ...ratioMetric(ratios.chestToHip), typical: typical.chestToHip },
  };
}

type ShapeAnalysis = Pick<Analysis, 'verdict' | 'runnerUp' | 'scores' | 'recommendations'> &
  Required<Pick<Analysis, 'warnings' | 'notes' | 'questions'>>;

/** The part of a report that follows from the girths, however they were found. */
export function shapeAnalysis(girths: Girths, { scheme, isChosen }: SchemeChoice, errorCm: number): ShapeAnalysis {
  const { shape, runnerUp, scores, exact } = classifyBody(girths, scheme, errorCm);
  return {
    verdict: shape,
    ...(runnerUp && { runnerUp }),
    scores,
    warnings: whichApply({ 'scheme-assumed': !isChosen }),
    notes: whichApply({ 'between-shapes': runnerUp !== undefined, 'nearest-shape': !exact }),
    questions: [{ option: 'scheme', choices: [...SCHEMES], ...(isChosen && { answer: scheme }) }],
    recommendations: adviceFor(shape, scheme),
  };
}
