import { bandOf, faceFrame, gauged, makeupQuestion, pointCorrector, strongestLean } from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Refusal } from '@faceaura/tool-sdk';
import fitted from '../accuracy/fitted.json' with { type: 'json' };
import { recommend } from './advice';
import { drawMeasurements } from './drawing';
import { lipsOf } from './look';
import { readLips } from './readings';
import { BANDS, type Shape, type Traits } from './traits';

/** The bow is the least exact metric, so it must stand out further than the others before it names the shape. */
const BOW_WEIGHT = 0.7;

export function analyze({ scan, options }: AnalyzeInput): Analysis | Refusal {
  const face = scan?.face;
  if (!face?.mesh) return { refusal: 'no-face' };

  const frame = faceFrame(face.mesh);
  const { corrections, gauges } = fitted;
  const correct = pointCorrector(face.patch, frame, corrections);
  const readings = readLips(frame, correct);
  const fullness = gauged(readings.lipFullness, gauges.lipFullness, 'ratio');
  const balance = gauged(readings.upperToLower, gauges.upperToLower, 'ratio');
  const width = gauged(readings.mouthToFace, gauges.mouthToFace, 'ratio');
  const bow = gauged(readings.bowDepth, gauges.bowDepth, 'percent');
  const corners = gauged(readings.cornerAngle, gauges.cornerAngle, 'degrees');

  const shape = strongestLean<Shape>({
    balanced: 1,
    full: fullness.lean,
    slim: -fullness.lean,
    wide: width.lean,
    compact: -width.lean,
    heart: BOW_WEIGHT * bow.lean,
  });
  const traits: Traits = {
    fullness: bandOf(fullness, BANDS.fullness),
    balance: bandOf(balance, BANDS.balance),
    width: bandOf(width, BANDS.width),
    bow: bandOf(bow, BANDS.bow),
    corners: bandOf(corners, BANDS.corners),
  };
  const makeup = makeupQuestion(options.makeup);

  return {
    ...shape,
    metrics: {
      lipFullness: fullness.metric,
      upperToLower: balance.metric,
      mouthToFace: width.metric,
      bowDepth: bow.metric,
      cornerAngle: corners.metric,
    },
    traits,
    portrait: [`portrait.${shape.verdict}`],
    warnings: [],
    notes: ['boundaries', 'expression'],
    drawing: drawMeasurements(face, frame, correct),
    questions: [makeup],
    recommendations: recommend(shape.verdict, traits, {
      lips: lipsOf(frame, correct),
      makeup: makeup.answer,
      palette: options,
    }),
  };
}
