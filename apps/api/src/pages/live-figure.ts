import { setTimeout as sleep } from 'node:timers/promises';

/** A page is worth more than a figure on it, so it waits no longer than this for one. */
const PATIENCE_MS = 1000;

/** Reads a figure for pages at most once in `keepMs`. While it cannot be read, pages get the last one, or none. */
export function liveFigure<T>(read: () => Promise<T>, keepMs: number): () => Promise<T | undefined> {
  let latest: T | undefined;
  let reading: Promise<unknown> | undefined;
  let staleAt = 0;
  return async () => {
    if (Date.now() >= staleAt) {
      staleAt = Date.now() + keepMs;
      const fresh = read().then((figure) => (latest = figure));
      // The health check and the routes that need the database report its failure.
      reading = Promise.race([fresh, sleep(PATIENCE_MS, undefined, { ref: false })]).catch(() => undefined);
    }
    await reading;
    return latest;
  };
}
