import { faceFrame, findHairline, hairlineWarnings, normedMetric, readHairline } from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Refusal } from '@faceaura/tool-sdk';
import fitted from '../accuracy/fitted.json';
import { recommend } from './advice';
import { classify, ranked } from './classifier/classify';
import { shapeFeatures } from './classifier/features';
import { drawMeasurements } from './drawing';
import { measure, measuredLines } from './measurements';
import { isShape } from './shapes';

/** The second shape is named beside the first when its score is at least this share of the first's. */
const CLOSE_SECOND = 0.6;

export function analyze({ scan, options }: AnalyzeInput): Analysis | Refusal {
  const face = scan?.face;
  if (!face?.mesh) return { refusal: 'no-face' };
  const frame = faceFrame(face.mesh);
  const found = findHairline(face.patch, frame);
  const hairline = readHairline(options.hairline, found);
  if (!hairline) return { refusal: 'invalid-hairline', option: 'hairline' };

  const scores = classify(fitted.model, shapeFeatures(face.mesh), hairline.height - found.height);
  const [verdict, second] = ranked(scores);
  const runnerUp = scores[second] >= scores[verdict] * CLOSE_SECOND ? second : undefined;
  const adviceFor = isShape(options.adviceFor) ? options.adviceFor : verdict;
  const { lengthToWidth, foreheadToCheek, jawToCheek, chinAngle } = measure(measuredLines(frame, hairline.height));
  const { norms } = fitted;

  return {
    verdict,
    ...(runnerUp && { runnerUp }),
    scores,
    metrics: {
      lengthToWidth: normedMetric(lengthToWidth, 'ratio', norms.lengthToWidth),
      foreheadToCheek: normedMetric(foreheadToCheek, 'ratio', norms.foreheadToCheek),
      jawToCheek: normedMetric(jawToCheek, 'ratio', norms.jawToCheek),
      chinAngle: normedMetric(chinAngle, 'degrees', norms.chinAngle),
    },
    ...(adviceFor !== verdict && { traits: { adviceFor } }),
    warnings: hairlineWarnings(hairline),
    notes: [...(runnerUp ? ['between'] : []), 'ranges', 'geometric'],
    drawing: drawMeasurements(face.mesh, frame, hairline),
    recommendations: recommend(adviceFor),
  };
}
