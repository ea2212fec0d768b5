import { softmax, type Expression, type ExpressionReading } from '@faceaura/measure';

/** A logistic regression of "smiling" on the network's log-odds of happy against neutral. */
export interface Calibration {
  slope: number;
  bias: number;
}

export type Scores = Record<Expression, number>;

export function smileLogOdds({ scores }: ExpressionReading): number {
  return Math.log(scores.happy / scores.neutral);
}

/** The network is far too sure of itself, and misses gentle smiles. The slope softens every score; the bias lifts happy. */
export function calibrate({ slope, bias }: Calibration, reading: ExpressionReading): Scores {
  const raw = Object.entries(reading.scores);
  const scores = softmax(raw.map(([id, score]) => slope * Math.log(score) + (id === 'happy' ? bias : 0)));
  return Object.fromEntries(raw.map(([id], index) => [id, scores[index]])) as Scores;
}

export function ranked(scores: Scores): Expression[] {
  return (Object.keys(scores) as Expression[]).sort((a, b) => scores[b] - scores[a]);
}
