import type { Measure, Row, Unit } from './measure';

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const TWO_DECIMALS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

function amount(value: number, unit: Unit): string {
  const number = (unit === '×' ? TWO_DECIMALS : THREE_DIGITS).format(value);
  return ['%', '/s', ''].includes(unit) ? number + unit : `${number} ${unit}`;
}

function target({ value, unit, atMost, atLeast }: Row): string {
  if (atMost !== undefined) return `≤ ${amount(atMost, unit)}${value <= atMost ? '' : ', **missed**'}`;
  if (atLeast !== undefined) return `≥ ${amount(atLeast, unit)}${value >= atLeast ? '' : ', **missed**'}`;
  return '';
}

export function heading({ title }: Measure): string {
  return `### ${title}\n`;
}

/** A measure's method and figures, in Markdown. */
export function section(measure: Measure, rows: readonly Row[]): string {
  const lines = rows.map((row) => `| ${row.label} | ${amount(row.value, row.unit)} | ${target(row)} |`);
  return [heading(measure), measure.method, '', '| What | Measured | Target |', '|---|--:|---|', ...lines, ''].join(
    '\n',
  );
}
