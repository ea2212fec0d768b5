import { LANGUAGES, VITAL_NAMES, type Analytics, type AnalyticsQuery } from '@faceaura/api-schema';
import { addDays } from '../calendar/days';
import type { Database } from '../database/database';
import { totalsIn, type Counter, type DailyTotal } from './daily-totals';
import { summarize } from './histogram';
import { lastDays } from './period';
import { summarizeRatings } from './ratings';

type Sum = Pick<DailyTotal, 'kind' | 'name' | 'count'>;

function sum(rows: Sum[], kind: Counter['kind'], name?: string): number {
  return rows.reduce((total, row) => total + (row.kind === kind && (!name || row.name === name) ? row.count : 0), 0);
}

function traffic(rows: Sum[]): { visits: number; views: number } {
  return { visits: sum(rows, 'visit'), views: sum(rows, 'view') };
}

function funnel(rows: Sum[]): Analytics['funnel'] {
  return {
    opened: sum(rows, 'step', 'opened'),
    started: sum(rows, 'step', 'started'),
    results: sum(rows, 'outcome', 'reported'),
  };
}

/** The rows of these kinds, by one of their fields, in the order of its values. */
function groups<Row extends Sum>(rows: Row[], kinds: Counter['kind'][], field: keyof Row): [string, Row[]][] {
  const chosen = rows.filter(({ kind }) => kinds.includes(kind));
  const values = [...new Set(chosen.map((row) => String(row[field])))].sort();
  return values.map((value) => [value, chosen.filter((row) => row[field] === value)]);
}

async function readDaily(db: Database, to: string, { days, tool }: AnalyticsQuery): Promise<Analytics['daily']> {
  const period = lastDays(days, to);
  const rows = await totalsIn(db, period, tool)
    .select(({ fn, eb }) => [
      'day',
      fn.sum<number | null>('count').filterWhere('kind', '=', 'visit').as('visits'),
      fn.sum<number | null>('count').filterWhere('kind', '=', 'view').as('views'),
      fn
        .sum<number | null>('count')
        .filterWhere(eb.and({ kind: 'outcome', name: 'reported' }))
        .as('results'),
    ])
    .where('kind', 'in', ['visit', 'view', 'outcome'])
    .groupBy('day')
    .execute();
  const byDay = new Map(rows.map((row) => [row.day, row]));
  return Array.from({ length: days }, (_, index) => {
    const day = addDays(period.from, index);
    const row = byDay.get(day);
    return { day, visits: row?.visits ?? 0, views: row?.views ?? 0, results: row?.results ?? 0 };
  });
}

function headline(days: Analytics['daily']): Analytics['totals'] {
  const total = (field: keyof Analytics['totals']): number => days.reduce((all, day) => all + day[field], 0);
  return { visits: total('visits'), views: total('views'), results: total('results') };
}

/** Its cost depends on the length of the period, and not on the number of events. */
export async function readAnalytics(db: Database, { days, tool }: AnalyticsQuery): Promise<Analytics> {
  const period = lastDays(days);
  const [ratings, bothPeriods, rows] = await Promise.all([
    summarizeRatings(db, period, tool),
    readDaily(db, period.to, { days: 2 * days, tool }),
    totalsIn(db, period, tool)
      .select(({ fn }) => ['kind', 'name', 'tool', 'language', fn.sum<number>('count').as('count')])
      .groupBy(['kind', 'name', 'tool', 'language'])
      .execute(),
  ]);
  const daily = bothPeriods.slice(days);

  return {
    ...period,
    totals: headline(daily),
    previous: headline(bothPeriods.slice(0, days)),
    daily,
    pages: groups(rows, ['visit', 'view'], 'name')
      .map(([page, own]) => ({ page, ...traffic(own) }))
      .sort((a, b) => b.views - a.views),
    languages: LANGUAGES.map((language) => ({ language, ...traffic(rows.filter((row) => row.language === language)) }))
      .filter(({ views }) => views > 0)
      .sort((a, b) => b.views - a.views),
    funnel: funnel(rows),
    tools: groups(rows, ['step', 'outcome', 'refusal'], 'tool')
      .map(([id, own]) => ({ tool: id, ...funnel(own), refused: sum(own, 'refusal') }))
      .sort((a, b) => b.opened - a.opened),
    outcomes: {
      reported: sum(rows, 'outcome', 'reported'),
      refused: sum(rows, 'refusal'),
      failed: sum(rows, 'outcome', 'failed'),
      'out-of-scans': sum(rows, 'outcome', 'out-of-scans'),
      cancelled: sum(rows, 'outcome', 'cancelled'),
    },
    refusals: groups(rows, ['refusal'], 'name')
      .map(([reason, own]) => ({ reason, count: sum(own, 'refusal') }))
      .sort((a, b) => b.count - a.count),
    vitals: VITAL_NAMES.flatMap(
      (name) =>
        summarize(
          name,
          rows.filter(({ kind }) => kind === name),
        ) ?? [],
    ),
    ratings,
  };
}
