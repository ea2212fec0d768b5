import type { Analysis, Options, Refusal } from '@faceaura/tool-sdk';
import { tapeDrawing } from '../drawing/tape-drawing';
import { invalid, readScheme, readValues } from '../report/read-options';
import { girthMetric, hipRatioMetrics, shapeAnalysis, whichApply } from '../report/shape-analysis';
import { matchShape, SHELF_RATIO, type Girths, type Scheme } from '../shape/shape-rules';
import { sizeTraits } from '../sizes/size-traits';

export const TAPE_FIELDS = ['chestCm', 'waistCm', 'highHipCm', 'hipCm'] as const;
export const REQUIRED_FIELDS = ['chestCm', 'waistCm', 'hipCm'] as const;

/** Half an inch: how far two careful passes of a tape at home tend to differ. */
const TAPE_ERROR_CM = 1.27;
/** One girth this many times another may be a body or a slip of the finger. It gets a shape and a warning. */
const MOST_LIKELY_RATIO = 1.8;

/** Whether a high hip, which was left out, could make this figure a spoon. */
function couldBeSpoon(girths: Girths, scheme: Scheme): boolean {
  return (
    girths.highHip === undefined &&
    matchShape({ ...girths, highHip: SHELF_RATIO * girths.waist }, scheme).shape === 'spoon'
  );
}

export function analyzeTape(options: Options): Analysis | Refusal {
  const choice = readScheme(options);
  if ('refusal' in choice) return choice;
  const values = readValues(options, TAPE_FIELDS);
  if ('refusal' in values) return values;
  const { chestCm: chest, waistCm: waist, hipCm: hip, highHipCm: highHip } = values;
  if (!chest) return invalid('chestCm', 'missing');
  if (!waist) return invalid('waistCm', 'missing');
  if (!hip) return invalid('hipCm', 'missing');

  const girths = { chest, waist, ...(highHip && { highHip }), hip };
  const sizes = Object.values(girths);
  const shape = shapeAnalysis(girths, { ...choice, options }, TAPE_ERROR_CM);
  const ratios = { waistToHip: { value: waist / hip, margin: 0 }, chestToHip: { value: chest / hip, margin: 0 } };
  return {
    ...shape,
    metrics: {
      ...Object.fromEntries(
        Object.entries(girths).map(([id, value]) => [id, girthMetric({ value, margin: 0 }, options)]),
      ),
      ...hipRatioMetrics(ratios),
    },
    traits: sizeTraits(girths, choice.scheme),
    warnings: whichApply({ 'far-apart': Math.max(...sizes) > MOST_LIKELY_RATIO * Math.min(...sizes) }),
    notes: [...shape.notes, ...whichApply({ 'add-high-hip': couldBeSpoon(girths, choice.scheme) })],
    drawing: tapeDrawing(girths, choice.scheme),
  };
}
