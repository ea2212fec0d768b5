import { bandOf, faceFrame, makeupQuestion, measureEyes, strongestLean } from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Refusal } from '@faceaura/tool-sdk';
import { recommend } from './advice';
import { drawMeasurements } from './drawing';
import { LIDS, SIZES, SPACINGS, type Shape, type Traits } from './traits';

const LID_CHOICES = [...LIDS, 'unsure'];

export function analyze({ scan, options }: AnalyzeInput): Analysis | Refusal {
  const face = scan?.face;
  if (!face?.mesh) return { refusal: 'no-face' };
  const answer = LID_CHOICES.find((choice) => choice === options.lid);
  if (options.lid !== undefined && !answer) return { refusal: 'invalid-lid', option: 'lid' };

  const frame = faceFrame(face.mesh);
  const { aspect, tilt, spacing, size, correct } = measureEyes(face.patch, frame);

  const shape = strongestLean<Shape>({
    almond: 1,
    round: aspect.lean,
    narrow: -aspect.lean,
    upturned: tilt.lean,
    downturned: -tilt.lean,
  });
  const lid = LIDS.find((choice) => choice === answer);
  const traits: Traits = { spacing: bandOf(spacing, SPACINGS), size: bandOf(size, SIZES), ...(lid && { lid }) };
  const makeup = makeupQuestion(options.makeup);

  return {
    ...shape,
    metrics: { eyeAspect: aspect.metric, canthalTilt: tilt.metric, eyeSpacing: spacing.metric, eyeToFace: size.metric },
    traits: { ...traits },
    portrait: [`portrait.${shape.verdict}.${traits.spacing}`],
    warnings: [],
    notes: ['boundaries', 'crease'],
    drawing: drawMeasurements(face, frame, correct),
    questions: [{ option: 'lid', choices: LID_CHOICES, answer }, makeup],
    recommendations: recommend(shape.verdict, traits, {
      patch: face.patch,
      frame,
      makeup: makeup.answer,
      palette: options,
    }),
  };
}
