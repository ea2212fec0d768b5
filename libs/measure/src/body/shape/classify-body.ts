import { softmax } from '../../numbers';
import { matchShape, shapesOf, type BodyShape, type Girths, type RuleMatch, type Scheme } from './shape-rules';

export interface BodyClass extends RuleMatch {
  /** The shape across the nearest boundary, if that lies within one measuring error. */
  runnerUp?: BodyShape;
  /** Higher the nearer the figure is to each shape. They sum to 1, and the verdict's is the highest. */
  scores: Record<string, number>;
}

/** Distances are counted in measuring errors. Beyond the last of these a shape's score is under 0.2%. */
const DISTANCES = Array.from({ length: 40 }, (_, index) => (index + 1) / 10);
/** With this slope the logistic curve follows the normal one, so across one boundary a score is a probability. */
const LOGISTIC_SLOPE = 1.702;

/** Every way to raise or lower one or two of chest, waist, hip and high hip, as steps of equal length. */
function directions(): number[][] {
  const all = Array.from({ length: 3 ** 4 }, (_, code) =>
    [1, 3, 9, 27].map((place) => (Math.floor(code / place) % 3) - 1),
  );
  return all
    .filter((steps) => [1, 2].includes(steps.filter(Boolean).length))
    .map((steps) => steps.map((step) => step / Math.hypot(...steps)));
}

function nudged({ chest, waist, hip, highHip }: Girths, steps: number[], cm: number): Girths {
  return {
    chest: chest + steps[0] * cm,
    waist: waist + steps[1] * cm,
    hip: hip + steps[2] * cm,
    highHip: highHip && highHip + steps[3] * cm,
  };
}

/** The shape, and how close its neighbours are. `errorCm` is the standard error of each girth. */
export function classifyBody(girths: Girths, scheme: Scheme, errorCm: number): BodyClass {
  const match = matchShape(girths, scheme);
  // Rules overlap and leave gaps, so the way to a neighbour is searched for and not read off its rule.
  const reached = new Map([[match.shape, 0]]);
  const ways = directions();
  for (const distance of DISTANCES) {
    for (const steps of ways) {
      const { shape } = matchShape(nudged(girths, steps, distance * errorCm), scheme);
      if (!reached.has(shape)) reached.set(shape, distance);
    }
  }

  const shapes = shapesOf(scheme);
  const scores = softmax(shapes.map((shape) => -LOGISTIC_SLOPE * (reached.get(shape) ?? Infinity)));
  return {
    ...match,
    runnerUp: [...reached].find(([, distance]) => distance > 0 && distance <= 1)?.[0],
    scores: Object.fromEntries(shapes.map((shape, index) => [shape, scores[index]])),
  };
}
