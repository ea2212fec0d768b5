import { DAY_MS } from './days';

const HOUR_MS = 3_600_000;
/** Every zone's offset, and so every midnight, is a multiple of this. */
const STEP_MS = HOUR_MS / 4;
/** Zones run from UTC−12 to UTC+14. */
const MAX_OFFSET_MS = 15 * HOUR_MS;

export function calendarOf(timeZone: string): { dayAt(time: Date): string; endOf(day: string): Date } {
  const format = new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });

  function dayAt(time: Date): string {
    const { year, month, day } = Object.fromEntries(format.formatToParts(time).map((part) => [part.type, part.value]));
    return `${year}-${month}-${day}`;
  }

  /** By bisection, since an offset does not give it where the clocks change at midnight. */
  function endOf(day: string): Date {
    let before = Date.parse(day) + DAY_MS - MAX_OFFSET_MS;
    let after = before + 2 * MAX_OFFSET_MS;
    while (after - before > STEP_MS) {
      const middle = before + Math.floor((after - before) / STEP_MS / 2) * STEP_MS;
      if (dayAt(new Date(middle)) > day) after = middle;
      else before = middle;
    }
    return new Date(after);
  }

  return { dayAt, endOf };
}
