import { answerHeldOut, fitLayer, london, percentWhere, withAgeGender } from '@faceaura/eval';
import type { FairFacePhoto, Read } from '@faceaura/eval';
import { mean, quantile, round, type LastLayer } from '@faceaura/measure';
import { bandOf, estimateAge, pointEstimate, type AgeEstimate, type AgeModel } from '../src/estimate';

/** FairFace gives only a band, whose middle stands for the age. `group` is missing for London. */
export type AgedFace = Read<{ file: string; person: string; age: number; group?: string }>;
export type Estimated = AgedFace & AgeEstimate;

/** This and the weight below were chosen by cross-validation, from twelve pairs. */
const PENALTY = 100;
/** London's ages are exact, and its portraits are like the photos that visitors bring. */
const LONDON_WEIGHT = 6;
/** The range must hold 80% of new faces. With 50 people to set it by, aiming at 80% would miss half the time. */
const COVERAGE = 0.9;
const BAND_MIDDLE = 4.5;

export async function agedFaces(data: string, fairFace: readonly FairFacePhoto[]): Promise<AgedFace[]> {
  const { neutral, smiling } = london(data);
  return withAgeGender([
    ...[...neutral, ...smiling].flatMap(({ file, person, age }) => (age ? { file, person, age } : [])),
    ...fairFace.map(({ file, person, band, group }) => ({ file, person, group, age: parseInt(band) + BAND_MIDDLE })),
  ]);
}

export function isLondon({ group }: AgedFace): boolean {
  return group === undefined;
}

function layerFor(faces: readonly AgedFace[]): LastLayer {
  const examples = faces.map((face) => ({
    stock: face.reading.age,
    features: face.reading.features,
    target: face.age,
    weight: isLondon(face) ? LONDON_WEIGHT : 1,
  }));
  return fitLayer(examples, { output: 'quantity', penalty: PENALTY });
}

/** The model, and each face's estimate from a layer and a range that were fitted without that person. */
export function fitAgeModel(faces: readonly AgedFace[]): { model: AgeModel; heldOut: Estimated[] } {
  const trials = answerHeldOut(faces, (training) => {
    const layer = layerFor(training);
    return (face) => {
      const estimate = pointEstimate(layer, face.reading);
      return { ...face, layer, miss: Math.abs(estimate - face.age) / Math.sqrt(estimate) };
    };
  });
  const exact = trials.filter(isLondon);
  const reachWithout = (person?: string): number =>
    quantile(
      exact.filter((trial) => trial.person !== person).map(({ miss }) => miss),
      COVERAGE,
    );

  return {
    model: { reach: round(reachWithout(), 3), layer: layerFor(faces) },
    heldOut: trials.map((trial) => ({
      ...trial,
      ...estimateAge({ layer: trial.layer, reach: reachWithout(trial.person) }, trial.reading),
    })),
  };
}

export function meanError(rows: readonly { value: number; age: number }[]): number {
  return mean(rows.map(({ value, age }) => Math.abs(value - age)));
}

export function percentInRange(rows: readonly Estimated[]): number {
  return percentWhere(rows, ({ age, low, high }) => low <= age && age <= high);
}

export function percentInBand(rows: readonly Estimated[]): number {
  return percentWhere(rows, ({ age, value }) => bandOf(value) === bandOf(age));
}
