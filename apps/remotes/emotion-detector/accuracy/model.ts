import type { Lab } from '@faceaura/analyze';
import { answerHeldOut, fitLayer, london, percentWhere } from '@faceaura/eval';
import type { Expression, ExpressionReading, PhotoPoint } from '@faceaura/measure';
import { calibrate, ranked, smileLogOdds, type Calibration } from '../src/calibrate';

export interface Posed {
  file: string;
  person: string;
  /** What the sitter was asked to show. */
  asked: Expression;
  reading: ExpressionReading;
  points68: readonly PhotoPoint[];
}

/** Some sitters barely smile when asked to, so a neutral label is the surer one, and weighs more. */
const NEUTRAL_WEIGHT = 2;

export function posedFaces(lab: Lab, data: string): Promise<Posed[]> {
  const { neutral, smiling } = london(data);
  return Promise.all(
    [...neutral, ...smiling].map(async ({ file, person }, index) => {
      const outcome = await lab.scan(file, { needs: ['expression'] });
      const face = 'scan' in outcome ? outcome.scan.face : undefined;
      if (!face?.expression) throw new Error(`No face was found in ${file}.`);
      const asked = index < neutral.length ? 'neutral' : 'happy';
      return { file, person, asked, reading: face.expression, points68: face.points68 };
    }),
  );
}

export function fitCalibration(faces: readonly Posed[]): Calibration {
  const examples = faces.map(({ reading, asked }) => ({
    stock: smileLogOdds(reading),
    features: [],
    target: Number(asked === 'happy'),
    weight: asked === 'happy' ? 1 : NEUTRAL_WEIGHT,
  }));
  const { stock, bias } = fitLayer(examples, { output: 'log-odds', penalty: 0 });
  return { slope: stock, bias };
}

/** How often each pose is read as itself, by a calibration that was fitted without the sitter. */
export function crossValidate(faces: readonly Posed[]): Record<'neutral' | 'happy', number> {
  const trials = answerHeldOut(faces, (training) => {
    const calibration = fitCalibration(training);
    return ({ asked, reading }) => ({ asked, verdict: ranked(calibrate(calibration, reading))[0] });
  });
  const percentOf = (pose: Expression): number =>
    percentWhere(
      trials.filter(({ asked }) => asked === pose),
      ({ verdict }) => verdict === pose,
    );
  return { neutral: percentOf('neutral'), happy: percentOf('happy') };
}
