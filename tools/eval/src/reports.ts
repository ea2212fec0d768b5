import type { AnalyzeCase, Lab } from '@faceaura/analyze';
import type { Report } from '@faceaura/tool-sdk';

export type Reported<Row> = Row & { report?: Report; refusal?: string };

/** Runs a tool on each row's file, and gives the rows back with a report or a refusal. */
export function analyzeRows<Row extends AnalyzeCase>(
  lab: Lab,
  toolId: string,
  rows: readonly Row[],
  { force = false } = {},
): Promise<Reported<Row>[]> {
  return Promise.all(
    rows.map(async (row) => ({
      ...row,
      ...(await lab.analyze(toolId, { file: row.file, options: row.options, force })),
    })),
  );
}

export function hasReport<Row>(row: Reported<Row>): row is Row & { report: Report } {
  return row.report !== undefined;
}
