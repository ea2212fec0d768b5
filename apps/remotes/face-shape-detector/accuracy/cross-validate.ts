import { percentWhere } from '@faceaura/eval';
import { classify, ranked, type Scores } from '../src/classifier/classify';
import type { LabelledShape, Shape } from '../src/shapes';
import { fitModel } from './fit-model';
import { dealFolds, splitFold } from './folds';
import type { Training } from './train';

const FOLDS = 10;
/** How often the folds are dealt. One dealing alone can move a figure by a few points. */
const DEALINGS = 5;

export interface Trial {
  truth: LabelledShape;
  /** The likeliest first, each once. */
  guesses: LabelledShape[];
  /** The score of the first guess. */
  confidence: number;
}

export interface CrossValidation {
  trials: Trial[];
  accuracy: number;
  topTwo: number;
  /** How often a person's neutral and smiling photos get the same one of the seven verdicts. */
  repeatability: number;
}

function labelOf(shape: Shape): LabelledShape {
  if (shape === 'diamond') return 'heart';
  return shape === 'triangle' ? 'square' : shape;
}

function trialOf(truth: LabelledShape, scores: Scores): Trial {
  const order = ranked(scores);
  const guesses = [...new Set(order.map(labelOf))];
  const confidence = order.reduce((total, shape) => total + (labelOf(shape) === guesses[0] ? scores[shape] : 0), 0);
  return { truth, guesses, confidence };
}

/** Each fold leaves out whole groups of look-alikes, and a tenth of the people who smile. */
export function crossValidate(training: Training, dealings = DEALINGS): CrossValidation {
  const trials: Trial[] = [];
  const agreements: boolean[] = [];
  for (let seed = 1; seed <= dealings; seed++) {
    const faceFolds = dealFolds(
      training.faces.map(({ group }) => group),
      FOLDS,
      seed,
    );
    const pairFolds = dealFolds([...training.pairs.keys()], FOLDS, seed);
    for (let fold = 0; fold < FOLDS; fold++) {
      const faces = splitFold(training.faces, faceFolds, fold);
      const pairs = splitFold(training.pairs, pairFolds, fold);
      const model = fitModel({ ...training, faces: faces.kept, pairs: pairs.kept });
      trials.push(...faces.heldOut.map((face) => trialOf(face.shape, classify(model, face.features))));
      for (const { neutral, smiling } of pairs.heldOut) {
        agreements.push(ranked(classify(model, neutral))[0] === ranked(classify(model, smiling))[0]);
      }
    }
  }
  return {
    trials,
    accuracy: percentWhere(trials, ({ truth, guesses }) => guesses[0] === truth),
    topTwo: percentWhere(trials, ({ truth, guesses }) => guesses.slice(0, 2).includes(truth)),
    repeatability: percentWhere(agreements, Boolean),
  };
}
