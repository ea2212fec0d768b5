import type { FastifyBaseLogger } from 'fastify';
import { utcDay } from '../calendar/days';
import type { Database } from '../database/database';
import { addTotals, deleteExpiredTotals, type Counter, type DailyTotal } from './daily-totals';

/** A process that is killed loses the events of this long. */
const SAVE_DELAY_MS = 2000;
const RETRY_DELAY_MS = 30_000;

/**
 * Adds events up in memory and saves the sums in one write. A visitor never waits for the database, a busy site
 * does not queue on one row's lock, and what is counted while the database is down is saved when it is back.
 */
export class Tally {
  private unsaved = new Map<string, DailyTotal>();
  private saving: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private prunedOn: string | undefined;

  constructor(
    private readonly db: Database,
    private readonly log: FastifyBaseLogger,
  ) {}

  count(counter: Counter): void {
    this.add({ ...counter, day: utcDay(), count: 1 });
    this.saveIn(SAVE_DELAY_MS);
  }

  /** Resolves once all that was counted before the call is saved, or has been kept for another try. */
  save(): Promise<void> {
    return (this.saving = this.saving.then(() => this.write()));
  }

  async close(): Promise<void> {
    await this.save();
    clearTimeout(this.timer);
  }

  private add(total: DailyTotal): void {
    const key = [total.day, total.kind, total.name, total.tool, total.language].join(' ');
    this.unsaved.set(key, { ...total, count: total.count + (this.unsaved.get(key)?.count ?? 0) });
  }

  private saveIn(delay: number): void {
    this.timer ??= setTimeout(() => void this.save(), delay).unref();
  }

  private async write(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const totals = [...this.unsaved].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, total]) => total);
    if (totals.length === 0) return;
    this.unsaved = new Map();
    try {
      await this.pruneOnceADay();
      await addTotals(this.db, totals);
    } catch (err) {
      this.log.warn({ err }, 'could not save the daily totals; keeping them for another try');
      for (const total of totals) this.add(total);
      this.saveIn(RETRY_DELAY_MS);
    }
  }

  private async pruneOnceADay(): Promise<void> {
    const today = utcDay();
    if (this.prunedOn !== today) await deleteExpiredTotals(this.db, today);
    this.prunedOn = today;
  }
}
