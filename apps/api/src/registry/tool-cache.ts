import type { FastifyBaseLogger } from 'fastify';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/database';
import { readTools, type ToolState } from './served-tools';

/** How long another process's change can go unseen here. */
const FRESH_MS = 1000;
/** How long a visitor waits for a slow database before getting the last known state. */
const PATIENCE_MS = 500;

export interface ToolCache {
  /** At most a second old, unless the database is down: pages and tools then carry on from the last known state. */
  read(): Promise<ToolState[]>;
  /** Reads the database now. Call it after a change, so that this process shows it at once. */
  refresh(): Promise<ToolState[]>;
}

export async function createToolCache(db: Database, log: FastifyBaseLogger): Promise<ToolCache> {
  let known = { tools: await readTools(db), askedAt: performance.now() };
  let refreshing: Promise<unknown> | undefined;

  async function refresh(): Promise<ToolState[]> {
    const askedAt = performance.now();
    const tools = await readTools(db);
    if (askedAt > known.askedAt) known = { tools, askedAt };
    return tools;
  }

  function startRefresh(): Promise<unknown> {
    const done = refresh()
      .catch((err) => {
        log.warn({ err }, 'could not read the registry; serving its last known state');
        return sleep(FRESH_MS);
      })
      .finally(() => (refreshing = undefined));
    return Promise.race([done, sleep(PATIENCE_MS)]);
  }

  return {
    refresh,
    async read() {
      if (performance.now() - known.askedAt > FRESH_MS) await (refreshing ??= startRefresh());
      return known.tools;
    },
  };
}
