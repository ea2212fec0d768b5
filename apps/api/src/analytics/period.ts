const DAY_MS = 86_400_000;

/** UTC days as YYYY-MM-DD, both included. */
export interface Period {
  from: string;
  to: string;
}

export function utcDay(time = Date.now()): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return utcDay(Date.parse(day) + days * DAY_MS);
}

export function lastDays(days: number, to = utcDay()): Period {
  return { from: addDays(to, 1 - days), to };
}
