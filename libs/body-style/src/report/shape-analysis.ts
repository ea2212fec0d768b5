import { round } from '@faceaura/measure';
import type { Analysis, Metric, Options } from '@faceaura/tool-sdk';
import { adviceFor } from '../advice/wardrobe';
import { outfitAdvice } from '../outfits/outfit-advice';
import { classifyBody } from '../shape/classify-body';
import type { Girths, Scheme } from '../shape/shape-rules';
import { lengthUnit, typedAmount } from '../typed/typed-units';
import { chosenUnits } from './read-options';

/** A value, and how far to either side its range reaches. */
interface Estimate {
  value: number;
  margin: number;
}

/** The ids whose condition holds. */
export function whichApply(conditions: Record<string, boolean>): string[] {
  return Object.keys(conditions).filter((id) => conditions[id]);
}

function toMetric({ value, margin }: Estimate, unit: Metric['unit'], decimals: number): Metric {
  const range = margin > 0 && { low: round(value - margin, decimals), high: round(value + margin, decimals) };
  return { value: round(value, decimals), unit, ...range };
}

/** In the visitor's units. A girth with no margin was typed, and keeps its digits. */
export function girthMetric({ value, margin }: Estimate, options: Options): Metric {
  const units = chosenUnits(options);
  const unit = lengthUnit(units);
  const metric = toMetric({ value: value / unit.size, margin: margin / unit.size }, units, 1);
  const typed = margin === 0 && typedAmount(value, unit);
  return typed ? { ...metric, value: typed, isTyped: true } : metric;
}

export function ratioMetric(estimate: Estimate): Metric {
  return toMetric(estimate, 'ratio', 3);
}

type HipRatio = 'waistToHip' | 'chestToHip';
export type HipRatioMetrics = Record<HipRatio, Metric>;

export function hipRatioMetrics({ waistToHip, chestToHip }: Record<HipRatio, Estimate>): HipRatioMetrics {
  return { waistToHip: ratioMetric(waistToHip), chestToHip: ratioMetric(chestToHip) };
}

type ShapeAnalysis = Pick<Analysis, 'verdict' | 'runnerUp' | 'scores' | 'recommendations'> &
  Required<Pick<Analysis, 'notes'>>;

/** The part of a report that follows from the girths, however they were found. */
export function shapeAnalysis(
  girths: Girths,
  { scheme, options }: { scheme: Scheme; options: Options },
  errorCm: number,
): ShapeAnalysis {
  const { shape, runnerUp, scores, exact } = classifyBody(girths, scheme, errorCm);
  return {
    verdict: shape,
    ...(runnerUp && { runnerUp }),
    scores,
    notes: whichApply({ 'between-shapes': runnerUp !== undefined, 'nearest-shape': !exact }),
    recommendations: [...outfitAdvice(shape, scheme, options), ...adviceFor(shape, scheme)],
  };
}
