import {
  checkBody,
  estimateGirths,
  figureOf,
  flaresBelowHip,
  highHipShare,
  spanWidth,
  stanceOf,
  widthReadings,
  type BodyModel,
  type BodyPart,
  type GirthEstimates,
  type PartSpan,
} from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Metric, Refusal } from '@faceaura/tool-sdk';
import { readScheme, type BodyValues } from '../report/read-options';
import { hipRatioMetrics, shapeAnalysis, whichApply } from '../report/shape-analysis';
import bodyModel from './body-model.json';
import { guidedSpans } from './guides';
import { photoDrawing } from './photo-drawing';

const CLOTHES = ['fitted', 'loose'];

export interface PhotoMeasures {
  /** The top line, the waist and the hip. */
  spans: PartSpan[];
  girths: GirthEstimates;
  /** False if anything about the photo or the clothes has widened the ranges. */
  isClean: boolean;
}

export interface PhotoMethod {
  /** The line that stands for the upper body. */
  top: Extract<BodyPart, 'shoulder' | 'chest'>;
  typed: BodyValues;
  /** The tool's own metrics, shown before the common ratios. */
  metrics(measures: PhotoMeasures): Record<string, Metric>;
}

/** From a scan to a report: three lines across the body, girths from their widths, and a shape from the girths. */
export function analyzePhoto({ scan, options }: AnalyzeInput, method: PhotoMethod): Analysis | Refusal {
  const choice = readScheme(options);
  if ('refusal' in choice) return choice;
  const figure = scan && figureOf(scan);
  if (!figure) return { refusal: 'no-body' };
  const spans = guidedSpans(figure, [method.top, 'waist', 'hip'], choice.scheme, options);
  if ('refusal' in spans) return spans;

  const clothes = CLOTHES.find((answer) => answer === options.clothes);
  const isLoose = clothes ? clothes === 'loose' : flaresBelowHip(figure);
  const readings = widthReadings(figure, spans, stanceOf(scan, figure), isLoose);
  // Only a forced scan of something that is no body comes this far without a width.
  if (spans.some((span) => spanWidth(span) <= 0) || !readings.widths.every(({ share }) => share > 0))
    return { refusal: 'no-body' };

  const girths = estimateGirths(bodyModel[choice.scheme] as BodyModel, readings, method.typed);
  const [chest, waist, hip] = [girths.chest.value, girths.waist.value, girths.hip.value];
  const share = highHipShare(figure, spans[1], spans[2]);
  const highHip = share === undefined ? undefined : waist + share * (hip - waist);
  const shape = shapeAnalysis({ chest, waist, hip, highHip }, choice, girths.errorCm);

  const isClean = !isLoose && checkBody(scan).length === 0;
  const metrics = { ...method.metrics({ spans, girths, isClean }), ...hipRatioMetrics(girths, choice.scheme) };
  return {
    ...shape,
    metrics,
    warnings: [
      ...shape.warnings,
      ...whichApply({ 'loose-clothes': isLoose, 'inputs-disagree': girths.inputsDisagree }),
    ],
    notes: [...shape.notes, 'from-photo', ...whichApply({ 'average-height': !method.typed.heightCm })],
    questions: [...shape.questions, { option: 'clothes', choices: CLOTHES, ...(clothes && { answer: clothes }) }],
    drawing: photoDrawing(scan, figure, spans, Object.keys(metrics)),
  };
}
