import { clamp, faceDrawing, round, viewfinder } from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Refusal } from '@faceaura/tool-sdk';
import fitted from '../accuracy/fitted.json' with { type: 'json' };
import { ADVICE } from './advice';
import { certaintyOf, masculineScore, verdictOf } from './read-gender';

/** Even its surest readings disagree with a label now and then, so no score is shown as 100%. */
const LEAST_SCORE = 0.01;

export function analyze({ scan }: AnalyzeInput): Analysis | Refusal {
  const face = scan?.face;
  if (!face?.ageGender) return { refusal: 'no-face' };

  const { layer, leastCertainty } = fitted.model;
  const masculine = clamp(masculineScore(layer, face.ageGender), LEAST_SCORE, 1 - LEAST_SCORE);
  const [value, reference] = [certaintyOf(masculine), leastCertainty].map((share) => round(100 * share, 1));
  return {
    verdict: verdictOf(masculine, leastCertainty),
    scores: { feminine: 1 - masculine, masculine },
    metrics: { certainty: { value, reference, unit: 'percent' } },
    warnings: [],
    notes: ['identity', 'labels'],
    drawing: { ...faceDrawing(face), overlays: viewfinder(face.points68) },
    recommendations: ADVICE,
  };
}
