import { logistic, mean, type LastLayer, type LayerInput } from '@faceaura/measure';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';

export interface Example extends LayerInput {
  /** A quantity; or 0 or 1, for a layer that gives log-odds. */
  target: number;
  weight: number;
}

export interface LayerSettings {
  output: 'quantity' | 'log-odds';
  /** Pulls the features' weights towards 0, which leaves the network's own answer, rescaled. */
  penalty: number;
}

/** The fit ends when a step would lower the loss by less than this. A quantity is solved by the first step. */
const SETTLED = 1e-5;

function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

/** Solves `matrix · x = target` by substitution. ml-matrix's own `solve` is too slow to call for every step. */
function solverFor(matrix: Matrix): (target: number[]) => number[] {
  const factor = new CholeskyDecomposition(matrix).lowerTriangularMatrix;
  const [lower, upper] = [factor.to2DArray(), factor.transpose().to2DArray()];
  return (target) => {
    const [middle, solution] = [target.map(() => 0), target.map(() => 0)];
    lower.forEach((row, at) => (middle[at] = (target[at] - dot(row, middle)) / row[at]));
    for (let at = target.length - 1; at >= 0; at--)
      solution[at] = (middle[at] - dot(upper[at], solution)) / upper[at][at];
    return solution;
  };
}

/**
 * Ridge regression, linear or logistic. The logistic loss never curves by more than a quarter, so one
 * matrix serves every step (Böhning's bound), where Newton's method would build a new one each time.
 */
export function fitLayer(examples: readonly Example[], { output, penalty }: LayerSettings): LastLayer {
  const isLogistic = output === 'log-odds';
  const rows = examples.map(({ stock, features }) => [1, stock, ...features]);
  const width = rows[0].length;
  const spread = mean(new Matrix(rows).variance('column').slice(2));
  const penalties = rows[0].map((_, column) => (column < 2 ? 0 : penalty * spread));

  const curvature = isLogistic ? 1 / 4 : 1;
  const scaled = new Matrix(rows).mulColumnVector(examples.map(({ weight }) => Math.sqrt(weight * curvature)));
  const bound = scaled.transpose().mmul(scaled).add(Matrix.diag(penalties));
  const solve = solverFor(bound);

  let weights = new Array<number>(width).fill(0);
  let ahead = weights;
  for (let step = 0, gain = Infinity; gain > SETTLED; step++) {
    const slope = ahead.map((weight, column) => weight * penalties[column]);
    rows.forEach((row, index) => {
      const answer = dot(row, ahead);
      const error = ((isLogistic ? logistic(answer) : answer) - examples[index].target) * examples[index].weight;
      for (let column = 0; column < width; column++) slope[column] += error * row[column];
    });
    const change = solve(slope);
    const next = ahead.map((weight, column) => weight - change[column]);
    // Nesterov's momentum, since the bound makes each step short.
    ahead = next.map((weight, column) => weight + (step / (step + 3)) * (weight - weights[column]));
    weights = next;
    gain = dot(change, slope);
  }
  const [bias, stock, ...rest] = weights.map((weight) => Number(weight.toPrecision(4)));
  return { bias, stock, weights: rest };
}

const FOLDS = 5;

/** Answers each row from a model that saw no row of its `person`. The answers keep the rows' order. */
export function answerHeldOut<Row extends { person: string }, Answer>(
  rows: readonly Row[],
  fit: (training: Row[]) => (row: Row) => Answer,
): Answer[] {
  const people = [...new Set(rows.map(({ person }) => person))];
  const folds = new Map(people.map((person, index) => [person, index % FOLDS]));
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    fit(rows.filter(({ person }) => folds.get(person) !== fold)),
  );
  return rows.map((row) => models[folds.get(row.person) ?? 0](row));
}
