import { Matrix } from 'ml-matrix';
import { whitener } from './matrices';

/** Keeps the covariance invertible. */
const FLOOR = 0.003;

/** For each face, the index of the one most like it, discounting the ways in which one person's photos vary. */
function nearestFaces(features: number[][], withinPerson: Matrix): number[] {
  const noise = Matrix.eye(withinPerson.rows).mul(FLOOR).add(withinPerson);
  const rows = new Matrix(features).mmul(whitener(noise)).to2DArray();
  return rows.map((row, index) => {
    const distances = rows.map((other, at) =>
      at === index ? Infinity : other.reduce((total, value, column) => total + (value - row[column]) ** 2, 0),
    );
    return distances.indexOf(Math.min(...distances));
  });
}

/**
 * The labelled sets show the same celebrities many times without naming them. Chaining each face to its
 * nearest gives groups that keep most such repeats together. Each face gets its group's number.
 */
export function lookAlikeGroups(features: number[][], withinPerson: Matrix): number[] {
  const nearest = nearestFaces(features, withinPerson);
  let groups = nearest.map((_, index) => index);
  nearest.forEach((other, index) => {
    const [from, to] = [groups[index], groups[other]];
    groups = groups.map((group) => (group === from ? to : group));
  });
  return groups;
}
