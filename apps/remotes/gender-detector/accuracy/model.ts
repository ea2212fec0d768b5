import { answerHeldOut, fitLayer, percentWhere, type FairFacePhoto, type Read } from '@faceaura/eval';
import { quantile, round, type LastLayer } from '@faceaura/measure';
import { certaintyOf, layerInput, masculineScore, verdictOf, type GenderModel } from '../src/read-gender';

type Face = Read<FairFacePhoto>;

export interface Judged {
  gender: string;
  verdict?: string;
}

/** Chosen by cross-validation on half of FairFace. */
const PENALTY = 500;
/** The least certain readings get no verdict. This share leaves room above both 75% answered and 93% right. */
const UNANSWERED = 0.18;

function layerFor(faces: readonly Face[]): LastLayer {
  // Women and men weigh the same in all, so that the layer leans to neither.
  const menShare = percentWhere(faces, ({ gender }) => gender === 'male') / 100;
  const examples = faces.map(({ reading, gender }) => ({
    ...layerInput(reading),
    target: Number(gender === 'male'),
    weight: 0.5 / (gender === 'male' ? menShare : 1 - menShare),
  }));
  return fitLayer(examples, { output: 'log-odds', penalty: PENALTY });
}

/** The model, and each face's verdict from a layer that was fitted without it. */
export function fitGenderModel(faces: readonly Face[]): { model: GenderModel; heldOut: (Face & Judged)[] } {
  const scores = answerHeldOut(faces, (training) => {
    const layer = layerFor(training);
    return ({ reading }) => masculineScore(layer, reading);
  });
  const leastCertainty = round(quantile(scores.map(certaintyOf), UNANSWERED), 2);
  return {
    model: { leastCertainty, layer: layerFor(faces) },
    heldOut: faces.map((face, index) => ({ ...face, verdict: verdictOf(scores[index], leastCertainty) })),
  };
}

export function isAnswered({ verdict }: Judged): boolean {
  return verdict === 'feminine' || verdict === 'masculine';
}

/** Among the answered. */
export function percentRight(rows: readonly Judged[]): number {
  return percentWhere(
    rows.filter(isAnswered),
    ({ verdict, gender }) => (verdict === 'masculine') === (gender === 'male'),
  );
}
