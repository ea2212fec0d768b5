import { addDays, utcDay } from '../calendar/days';

/** UTC days as YYYY-MM-DD, both included. */
export interface Period {
  from: string;
  to: string;
}

export function lastDays(days: number, to = utcDay()): Period {
  return { from: addDays(to, 1 - days), to };
}
