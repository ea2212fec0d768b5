import { normedMetric } from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Metric, Refusal } from '@faceaura/tool-sdk';
import fitted from '../accuracy/fitted.json' with { type: 'json' };
import { recommend } from './advice';
import { DIFFERENCES, differencesOf, leanOf, type Difference, type Lean } from './differences';
import { drawSymmetry } from './drawing';
import { offsetsOf, scoresOf, type Scores } from './offsets';
import { REGIONS } from './pairs';

function metricOf(scores: Scores, id: keyof Scores): Metric {
  const metric = normedMetric(scores[id], 'points', fitted.norms[id]);
  return { ...metric, low: Math.max(0, metric.low), high: Math.min(100, metric.high) };
}

function verdictOf({ symmetry }: Scores): string {
  const { low, high } = fitted.norms.symmetry.typical;
  if (symmetry > high) return 'closely-matched';
  return symmetry < low ? 'distinct-sides' : 'typical';
}

export function analyze({ scan }: AnalyzeInput): Analysis | Refusal {
  const face = scan?.face;
  if (!face?.mesh) return { refusal: 'no-face' };
  const offsets = offsetsOf(face.mesh, fitted.perDegree);
  const scores = scoresOf(offsets);
  const differences = differencesOf(offsets);
  const leans = Object.fromEntries(
    DIFFERENCES.map((id) => [id, leanOf(differences[id], fitted.leastDifference[id])]),
  ) as Record<Difference, Lean>;

  return {
    verdict: verdictOf(scores),
    headline: 'symmetry',
    metrics: Object.fromEntries((['symmetry', ...REGIONS] as const).map((id) => [id, metricOf(scores, id)])),
    traits: leans,
    warnings: [],
    notes: ['everyone', 'lines', 'photo'],
    drawing: drawSymmetry(face.mesh, face.patch),
    recommendations: recommend(leans),
  };
}
