// Fits a tool that measures one feature, such as the eyes, to the London templates.
import {
  distance,
  faceFrame,
  gaugeValue,
  outwardSigns,
  pointCorrector,
  round,
  shadesAround,
  sum,
  type FaceFrame,
  type Gauge,
  type PhotoPoint,
  type PointCorrection,
  type PointName,
} from '@faceaura/measure';
import { Matrix, solve } from 'ml-matrix';
import { linearRegression, mean, probit, sampleStandardDeviation } from 'simple-statistics';
import { normOf, type LondonPair } from './norms';

/** The penalty on a correction's weights, for each row. Anything from 0.15 to 0.5 cross-validates alike. */
const RIDGE = 0.2;
const FOLDS = 10;
/** The share of faces inside a class boundary. */
const BOUNDARY_QUANTILE = 0.8;

type Corrections = Record<string, PointCorrection>;
type Person = Pick<LondonPair, 'neutral' | 'template'>;

export interface Feature<Metric extends string> {
  /** The mesh points to correct, and where the templates have them. */
  templatePoints: Partial<Record<PointName, number>>;
  /** The spacing of the shades that correct a point, in face widths. */
  step: number;
  /** The tool's own code: several readings of each metric. */
  read(frame: FaceFrame, correct: FaceFrame['point']): Record<Metric, number[]>;
  truth(template: readonly PhotoPoint[]): Record<Metric, number>;
}

export interface FeatureModel<Metric extends string> {
  corrections: Corrections;
  gauges: Record<Metric, Gauge>;
}

/** What a fit needs of one person, worked out once. */
interface Subject<Metric extends string> {
  rows: { point: string; step: number; shades: number[]; shift: number[] }[];
  truth: Record<Metric, number>;
  read(corrections: Corrections): Record<Metric, number[]>;
}

/** The width across the cheekbones. */
export function templateFaceWidth(template: readonly PhotoPoint[]): number {
  return distance(template[185], template[187]);
}

/** How far the template's point lies from the mesh's, across and down, in face widths. */
function offsetOf(frame: FaceFrame, name: PointName, target: PhotoPoint): number[] {
  const point = frame.point(name);
  const start = frame.toPhoto(point);
  const axes = [frame.toPhoto({ ...point, x: point.x + 1 }), frame.toPhoto({ ...point, y: point.y + 1 })];
  const basis = new Matrix([axes.map(({ x }) => x - start.x), axes.map(({ y }) => y - start.y)]);
  return solve(basis, Matrix.columnVector([target.x - start.x, target.y - start.y])).to1DArray();
}

/** Ridge regression, with a constant that is not penalised. */
function fitCorrection(rows: Subject<string>['rows']): PointCorrection {
  const inputs = new Matrix(rows.map(({ shades }) => [...shades, 1]));
  const penalty = Matrix.diag([...rows[0].shades.map(() => RIDGE * rows.length), 0]);
  const turned = inputs.transpose();
  const weights = solve(turned.mmul(inputs).add(penalty), turned.mmul(new Matrix(rows.map(({ shift }) => shift))));
  const [outward, down] = [0, 1].map((axis) => weights.getColumn(axis).map((weight) => round(weight, 5)));
  return { step: rows[0].step, outward, down };
}

function prepare<Metric extends string>(feature: Feature<Metric>, { neutral, template }: Person): Subject<Metric> {
  const frame = faceFrame(neutral.mesh);
  const rows = (Object.entries(feature.templatePoints) as [PointName, number][]).flatMap(([name, index]) => {
    const [across, down] = offsetOf(frame, name, template[index]);
    return outwardSigns(name).map((outward) => ({
      point: name.replace(/^(left|right)/, ''),
      step: feature.step,
      shades: shadesAround(neutral.patch, frame, name, outward, feature.step),
      shift: [outward * across, down],
    }));
  });
  return {
    rows,
    truth: feature.truth(template),
    read: (corrections) => feature.read(frame, pointCorrector(neutral.patch, frame, corrections)),
  };
}

function fitCorrections(subjects: readonly Subject<string>[]): Corrections {
  const rows = subjects.flatMap((subject) => subject.rows);
  const points = [...new Set(rows.map(({ point }) => point))];
  return Object.fromEntries(points.map((name) => [name, fitCorrection(rows.filter(({ point }) => point === name))]));
}

/** Gives each row a value from a model that was fitted without it. */
function outOfFold<Row, Model, Value>(
  rows: readonly Row[],
  fit: (rows: Row[]) => Model,
  apply: (row: Row, model: Model) => Value,
): Value[] {
  const models = Array.from({ length: FOLDS }, (_, fold) => fit(rows.filter((_, index) => index % FOLDS !== fold)));
  return rows.map((row, index) => apply(row, models[index % FOLDS]));
}

/** The readings count equally, in units of their own spread: with so few faces, free weights would fit noise. */
function fitGauge(readings: number[][], truth: number[]): Gauge {
  const scales = readings[0].map((_, index) => 1 / sampleStandardDeviation(readings.map((row) => row[index])));
  const pooled = readings.map((row) => sum(row.map((reading, index) => reading * scales[index])));
  const { m: slope, b: intercept } = linearRegression(pooled.map((value, index) => [value, truth[index]]));
  const values = pooled.map((value) => intercept + slope * value);
  return {
    weights: scales.map((scale) => round(slope * scale, 5)),
    intercept: round(intercept, 5),
    centre: round(mean(values), 4),
    reach: round(probit(BOUNDARY_QUANTILE) * sampleStandardDeviation(values), 4),
    ...normOf(
      values,
      values.map((value, index) => value - truth[index]),
    ),
  };
}

function perMetric<Metric extends string, Value>(
  [{ truth }]: readonly Subject<Metric>[],
  valueOf: (metric: Metric) => Value,
): Record<Metric, Value> {
  const metrics = Object.keys(truth) as Metric[];
  return Object.fromEntries(metrics.map((metric) => [metric, valueOf(metric)])) as Record<Metric, Value>;
}

function fitModel<Metric extends string>(subjects: readonly Subject<Metric>[]): FeatureModel<Metric> {
  // A gauge must see readings as a stranger's face would give them, or its margin would be too small.
  const readings = outOfFold(subjects, fitCorrections, (subject, corrections) => subject.read(corrections));
  return {
    corrections: fitCorrections(subjects),
    gauges: perMetric(subjects, (metric) =>
      fitGauge(
        readings.map((row) => row[metric]),
        subjects.map(({ truth }) => truth[metric]),
      ),
    ),
  };
}

export function fitFeature<Metric extends string>(
  feature: Feature<Metric>,
  people: readonly Person[],
): FeatureModel<Metric> {
  return fitModel(people.map((person) => prepare(feature, person)));
}

/** Each person's values, from a whole model that was fitted without them. */
export function crossValidateFeature<Metric extends string>(
  feature: Feature<Metric>,
  people: readonly Person[],
): Record<Metric, number>[] {
  const subjects = people.map((person) => prepare(feature, person));
  return outOfFold(subjects, fitModel, (subject, { corrections, gauges }) => {
    const readings = subject.read(corrections);
    return perMetric(subjects, (metric) => gaugeValue(readings[metric], gauges[metric]));
  });
}
