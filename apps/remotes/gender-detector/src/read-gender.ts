import { applyLayer, clamp, logistic } from '@faceaura/measure';
import type { AgeGenderReading, LastLayer, LayerInput } from '@faceaura/measure';

export interface GenderModel {
  layer: LastLayer;
  /** The score that the stronger reading needs in order to be the verdict. */
  leastCertainty: number;
}

export type Verdict = 'feminine' | 'masculine' | 'uncertain';

/** Keeps the log-odds finite where the network's answer has rounded to 0 or 1. */
const NEAREST_TO_CERTAIN = 1e-12;

export function layerInput({ masculine, features }: AgeGenderReading): LayerInput {
  const share = clamp(masculine, NEAREST_TO_CERTAIN, 1 - NEAREST_TO_CERTAIN);
  return { stock: Math.log(share / (1 - share)), features };
}

export function masculineScore(layer: LastLayer, reading: AgeGenderReading): number {
  return logistic(applyLayer(layer, layerInput(reading)));
}

export function certaintyOf(masculine: number): number {
  return Math.max(masculine, 1 - masculine);
}

export function verdictOf(masculine: number, leastCertainty: number): Verdict {
  if (certaintyOf(masculine) < leastCertainty) return 'uncertain';
  return masculine > 0.5 ? 'masculine' : 'feminine';
}
