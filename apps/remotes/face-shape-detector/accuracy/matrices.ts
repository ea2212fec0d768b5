import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';

/** The mean of each row's outer product with itself: a covariance, if the rows are centred. */
export function secondMoment(rows: Matrix): Matrix {
  return rows.gram().div(rows.rows);
}

/** Rows times this have equal spread in every direction in which `noise` was their covariance. */
export function whitener(noise: Matrix): Matrix {
  return inverse(new CholeskyDecomposition(noise).lowerTriangularMatrix).transpose();
}

/** How rows differ from the mean of their own group, as a covariance. */
export function withinGroups(groups: readonly number[][][]): Matrix {
  return secondMoment(new Matrix(groups.flatMap((rows) => new Matrix(rows).center('column').to2DArray())));
}
