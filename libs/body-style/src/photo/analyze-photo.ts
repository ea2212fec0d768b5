import { figureOf } from '@faceaura/measure';
import type { Analysis, AnalyzeInput, Options, Refusal } from '@faceaura/tool-sdk';
import { byPart, PARTS, type GirthEstimates } from '../girths/estimate-girths';
import { readScheme, readValues } from '../report/read-options';
import { girthMetric, hipRatioMetrics, shapeAnalysis, whichApply } from '../report/shape-analysis';
import type { Scheme } from '../shape/shape-rules';
import { findSize } from '../sizes/find-size';
import { sizeTraits } from '../sizes/size-traits';
import { analyzeTape } from '../tape/analyze-tape';
import { movedGuides } from './guides';
import { CLOTHES, measurePhoto, WAIST_SITES, type PhotoMeasures, type Told } from './measure-photo';
import { photoDrawing } from './photo-drawing';

export const PHOTO_FIELDS = ['heightCm', 'weightKg', 'chestCm', 'waistCm', 'hipCm'] as const;

/** A ready-made silhouette stands for a body scanner's: it has no loose cloth, and its waist is taken at the navel. */
const USUAL = {
  photo: { clothes: undefined, waistAt: 'narrowest' },
  silhouette: { clothes: 'fitted', waistAt: 'navel' },
} as const;

function readTold({ scan, options }: AnalyzeInput): Told | Refusal {
  const choice = readScheme(options);
  if ('refusal' in choice) return choice;
  const typed = readValues(options, PHOTO_FIELDS);
  if ('refusal' in typed) return typed;
  const moved = movedGuides(options);
  if ('refusal' in moved) return moved;
  const usual = USUAL[scan?.body?.joints ? 'photo' : 'silhouette'];
  return {
    ...choice,
    typed,
    moved,
    clothes: CLOTHES.find((answer) => answer === options.clothes) ?? usual.clothes,
    waistAt: WAIST_SITES.find((answer) => answer === options.waistAt) ?? usual.waistAt,
  };
}

function spansSeveralSizes(girths: GirthEstimates, scheme: Scheme): boolean {
  const ranges = byPart((part) => {
    const { value, margin } = girths[part];
    return margin > 0 ? { value, low: value - margin, high: value + margin } : { value };
  });
  return (['top', 'bottom'] as const).some((kind) => findSize(ranges, kind, scheme).doubt === 'range');
}

function estimated({ girths, warnings, nextStep }: PhotoMeasures, told: Told, options: Options): Analysis {
  const { scheme, typed, clothes, waistAt } = told;
  const values = byPart((part) => girths[part].value);
  const shape = shapeAnalysis(values, { scheme, options }, girths.errorCm);
  // A photo has no scale of its own, so without a typed length it gives proportions only.
  const hasScale = typed.heightCm !== undefined || PARTS.some((part) => typed[`${part}Cm`]);
  const needs = !hasScale ? ['add-height'] : spansSeveralSizes(girths, scheme) ? [`narrow-by-${nextStep()}`] : [];
  return {
    ...shape,
    metrics: { ...(hasScale && byPart((part) => girthMetric(girths[part], options))), ...hipRatioMetrics(girths) },
    ...(hasScale && { traits: sizeTraits(values, scheme) }),
    warnings,
    notes: ['from-photo', ...needs, ...whichApply({ 'waist-at-navel': waistAt === 'navel' }), ...shape.notes],
    questions: [
      { option: 'clothes', choices: [...CLOTHES], ...(clothes && { answer: clothes }) },
      { option: 'waistAt', choices: [...WAIST_SITES], ...(options.waistAt === waistAt && { answer: waistAt }) },
    ],
  };
}

/** From a scan to a report: three lines across the body, girths from their widths, and a shape from the girths. */
export function analyzePhoto({ scan, options }: AnalyzeInput): Analysis | Refusal {
  const told = readTold({ scan, options });
  if ('refusal' in told) return told;
  const figure = scan && figureOf(scan);
  const measures = figure && measurePhoto(scan, figure, told);
  if (!measures) return { refusal: 'no-body' };

  const open = PARTS.filter((part) => !told.typed[`${part}Cm`]);
  const analysis = open.length > 0 ? estimated(measures, told, options) : analyzeTape(options);
  if ('refusal' in analysis) return analysis;
  return { ...analysis, drawing: photoDrawing(scan, figure, measures.spans, open, analysis.metrics) };
}
