import {
  distance,
  faceDrawing,
  faceFrame,
  linePath,
  makeupQuestion,
  meshPoint,
  round,
  type PointName,
} from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Overlay, Refusal } from '@faceaura/tool-sdk';
import { adviceFor, type Verdict } from './advice';

type Span = [PointName, PointName];

const NOSE: Span = ['rightNoseWing', 'leftNoseWing'];
const EYE_GAP: Span = ['rightEyeInner', 'leftEyeInner'];

/** Widths this close are called level. It is a choice of wording, and not a measured norm. */
const LEVEL_WITHIN = 0.05;

function verdictFor(ratio: number): Verdict {
  if (Math.abs(ratio - 1) <= LEVEL_WITHIN) return 'level';
  return ratio < 1 ? 'narrower' : 'wider';
}

export function analyze({ scan, options }: AnalyzeInput): Analysis | Refusal {
  const face = scan?.face;
  const mesh = face?.mesh;
  if (!face || !mesh) return { refusal: 'no-face' };

  // Measure in the face's own frame, where the head's turn and tilt are taken out; draw on the photo.
  const frame = faceFrame(mesh);
  const width = ([from, to]: Span): number => distance(frame.point(from), frame.point(to));
  const line = (span: Span): Overlay => ({
    path: linePath(span.map((name) => meshPoint(mesh, name))),
    tone: 'accent',
    metrics: ['noseToEyeGap'],
  });
  const ratio = width(NOSE) / width(EYE_GAP);
  const verdict = verdictFor(ratio);
  // `makeup` is a preference: the manifest lists it, so the host hands in the answer that was given in any tool.
  const makeup = makeupQuestion(options.makeup);

  return {
    verdict,
    metrics: { noseToEyeGap: { value: round(ratio, 3), unit: 'ratio', reference: 1 } },
    warnings: [],
    drawing: { ...faceDrawing(face), overlays: [line(NOSE), line(EYE_GAP)] },
    portrait: [`portrait.${verdict}`],
    questions: [makeup],
    recommendations: adviceFor(verdict, makeup.answer),
  };
}
