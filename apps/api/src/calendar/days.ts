export const DAY_MS = 86_400_000;

/** Days are written YYYY-MM-DD, so they compare as text. */
export function utcDay(time = Date.now()): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return utcDay(Date.parse(day) + days * DAY_MS);
}
