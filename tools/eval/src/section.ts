import { formatLimits, formatValue, holds } from './figures';
import type { Figure, Suite, Table } from './suite';

export interface SuiteResult {
  suite: Suite;
  figures: Figure[];
  tables?: Table[];
}

function markdownTable({ columns, rows }: Omit<Table, 'title'>): string {
  return [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A suite's figures and breakdowns, in Markdown. */
export function resultTables({ figures, tables = [] }: SuiteResult): string {
  const rows = figures.map((figure) => [
    figure.label,
    holds(figure) ? formatValue(figure) : `**${formatValue(figure)} (fails)**`,
    figure.count,
    formatLimits(figure),
  ]);
  return [
    markdownTable({ columns: ['What', 'Measured', 'n', 'Must be'], rows }),
    ...tables.map((table) => `### ${table.title}\n\n${markdownTable(table)}`),
  ].join('\n\n');
}

export function heading(suite: Suite): string {
  return `## ${suite.title}\n`;
}

export function section(result: SuiteResult): string {
  const figures = result.figures.filter((figure) => !figure.isDriftCheck);
  return [heading(result.suite), result.suite.method.trim(), resultTables({ ...result, figures })].join('\n\n');
}
