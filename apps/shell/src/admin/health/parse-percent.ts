const DEVANAGARI_DIGITS = '०१२३४५६७८९';

/** A whole share from 1 to 100, typed with or without its sign. */
export function parsePercent(typed: string): number | undefined {
  const digits = typed.replace(/[०-९]/g, (digit) => String(DEVANAGARI_DIGITS.indexOf(digit)));
  const percent = Number(/^\s*(\d{1,3})\s*%?\s*$/.exec(digits)?.[1]);
  return percent >= 1 && percent <= 100 ? percent : undefined;
}
