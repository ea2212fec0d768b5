import { mean, quantile, round } from '@faceaura/measure';
import { Matrix, solve } from 'ml-matrix';
import { apply, type ShapeModel } from '../src/classifier/classify';
import { secondMoment } from './matrices';
import { toLinear, type Training } from './train';

/** A forehead is narrow when it is among this share of the labelled faces' narrowest. */
const NARROW_SHARE = 0.2;
/** The penalties on moving with a smile, and on large weights. */
const PENALTY = { smile: 10, ridge: 0.1 };

/** A smile widens the cheeks, which would make a forehead seem narrow. This ridge regression discounts that. */
export function fitForehead({ faces, pairs }: Training): Pick<ShapeModel, 'forehead' | 'narrowForehead'> {
  const features = new Matrix(faces.map((face) => face.features));
  const centre = features.mean('column');
  const centred = features.subRowVector(centre);
  const widths = faces.map((face) => face.forehead);
  const smiles = new Matrix(pairs.map(({ smiling }) => smiling)).sub(pairs.map(({ neutral }) => neutral));
  const weights = solve(
    secondMoment(centred)
      .add(secondMoment(smiles).mul(PENALTY.smile))
      .add(Matrix.eye(centre.length).mul(PENALTY.ridge)),
    centred.transposeMultiply(Matrix.columnVector(widths)).div(faces.length),
  );
  const forehead = toLinear(weights.to1DArray(), centre, mean(widths));
  const steadied = faces.map((face) => apply(forehead, face.features));
  return { forehead, narrowForehead: round(quantile(steadied, NARROW_SHARE), 4) };
}
