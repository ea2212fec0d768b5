import { analyzePhoto, girthMetric, readValues, type PhotoMeasures } from '@faceaura/body-style';
import type { Analysis, AnalyzeInput, Metric, Options, Refusal } from '@faceaura/tool-sdk';

export const TYPED_FIELDS = ['heightCm', 'weightKg'] as const;

/**
 * About two clothing sizes. A wider range would tell the visitor nothing, so a faultless photo's range stops here,
 * and holds the truth that much less often. A photo with a warning keeps its whole range.
 */
const WIDEST_MARGIN_CM = 8.5;

function girthMetrics({ girths, isClean }: PhotoMeasures, options: Options): Record<string, Metric> {
  return Object.fromEntries(
    (['chest', 'waist', 'hip'] as const).map((part) => {
      const { value, margin } = girths[part];
      return [part, girthMetric({ value, margin: isClean ? Math.min(margin, WIDEST_MARGIN_CM) : margin }, options)];
    }),
  );
}

export function analyze(input: AnalyzeInput): Analysis | Refusal {
  const typed = readValues(input.options, TYPED_FIELDS);
  if ('refusal' in typed) return typed;
  // A photo has no scale of its own, so without a height it gives proportions only.
  const metrics = (measures: PhotoMeasures): Record<string, Metric> => ({
    ...(typed.heightCm && girthMetrics(measures, input.options)),
    ...measures.ratios,
  });
  return analyzePhoto(input, { top: 'chest', typed, metrics });
}
