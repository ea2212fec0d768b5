import { addDays } from '../calendar/days';
import { calendarOf } from '../calendar/time-zones';

export interface QuotaDay {
  day: string;
  ends_at: Date;
  used: number;
}

/**
 * The day that a scan would count against now. A day ends at midnight in the zone of its first scan, whatever zone is
 * named later, and the next has a later date. So each date gives one allowance, however the zone changes.
 */
export function currentDay(last: QuotaDay | undefined, now: Date, timeZone: string): QuotaDay {
  if (last && now < last.ends_at) return last;
  const calendar = calendarOf(timeZone);
  const today = calendar.dayAt(now);
  const day = last && last.day >= today ? addDays(last.day, 1) : today;
  return { day, ends_at: calendar.endOf(day), used: 0 };
}
