import { keptResultSchema, type KeptResult } from '@faceaura/contract';

export type { KeptResult };

/** Together these keep every export under the import's limit. */
export const MOST_RESULTS = 100;
export const LARGEST_RESULT_BYTES = 340_000;

/** No measurement comes near it, and sums of larger figures could overflow. */
const LARGEST_FIGURE = 1e9;

/** The first field that could not be drawn, as a dotted path, if there is one. The whole value's path is empty. */
export function faultyField(value: unknown): string | undefined {
  const { data, error } = keptResultSchema.safeParse(value);
  if (error) return error.issues[0].path.join('.');
  const [outlandish] =
    Object.entries(data.result.report.metrics).find(([, metric]) =>
      [metric.value, metric.low, metric.high].some((figure = 0) => Math.abs(figure) > LARGEST_FIGURE),
    ) ?? [];
  return outlandish === undefined ? undefined : `result.report.metrics.${outlandish}`;
}

export function isKeptResult(value: unknown): value is KeptResult {
  return faultyField(value) === undefined;
}

export function isOversized(value: unknown): boolean {
  return new TextEncoder().encode(JSON.stringify(value)).length > LARGEST_RESULT_BYTES;
}

/** The order is total, so that one profile always gives the same file. */
export function newestFirst(results: readonly KeptResult[]): KeptResult[] {
  return results.toSorted(
    (a, b) => Date.parse(b.result.createdAt) - Date.parse(a.result.createdAt) || (a.id < b.id ? -1 : 1),
  );
}
