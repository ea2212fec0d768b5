import { mean, quantile, round, softmax } from '@faceaura/measure';
import { logOdds, type ShapeModel } from '../src/classifier/classify';
import { LABELLED_SHAPES } from '../src/shapes';
import type { LabelledFace } from './faces';
import { dealFolds, splitFold } from './folds';
import { train, type Training } from './train';

const INNER_FOLDS = 3;
/** From 0.5 to 2.5. */
const CALIBRATIONS = Array.from({ length: 41 }, (_, step) => round(0.5 + step * 0.05, 2));
/** A forehead is narrow when it is among this share of the labelled faces' narrowest. */
const NARROW_SHARE = 0.2;

/** Temperature scaling: the factor that gives the least log loss on faces left out of a fit. */
function calibrate(training: Training): number {
  const folds = dealFolds(
    training.faces.map(({ group }) => group),
    INNER_FOLDS,
    0,
  );
  const trials = Array.from({ length: INNER_FOLDS }, (_, fold) => {
    const { kept, heldOut } = splitFold(training.faces, folds, fold);
    const model = train({ ...training, faces: kept });
    return heldOut.map(({ features, shape }) => ({
      odds: logOdds(model, features),
      truth: LABELLED_SHAPES.indexOf(shape),
    }));
  }).flat();
  const losses = CALIBRATIONS.map((factor) =>
    mean(trials.map(({ odds, truth }) => -Math.log(softmax(odds.map((value) => value * factor))[truth]))),
  );
  return CALIBRATIONS[losses.indexOf(Math.min(...losses))];
}

/** The labelled faces have no hairlines, so this is a linear discriminant on the length of their meshes. */
function lengthSlopes(faces: readonly LabelledFace[]): number[] {
  const means = LABELLED_SHAPES.map((shape) =>
    mean(faces.filter((face) => face.shape === shape).map(({ length }) => length)),
  );
  const variance = mean(faces.map(({ shape, length }) => (length - means[LABELLED_SHAPES.indexOf(shape)]) ** 2));
  return means.map((length) => round((length - mean(means)) / variance, 1));
}

/** All that is learnt from data, so that cross-validation can repeat all of it in each fold. */
export function fitModel(training: Training): ShapeModel {
  return {
    ...train(training),
    calibration: calibrate(training),
    perLength: lengthSlopes(training.faces),
    narrowForehead: round(
      quantile(
        training.faces.map(({ forehead }) => forehead),
        NARROW_SHARE,
      ),
      3,
    ),
  };
}
