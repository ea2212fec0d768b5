import type { Page } from '@playwright/test';

interface Lane {
  page?: Promise<Page>;
  lastJob: Promise<unknown>;
}

export type RunInLane = <T>(key: string | undefined, job: (page: Page) => Promise<T>) => Promise<T>;

/** Spreads jobs over a few pages, one job a page at a time. Jobs with one key share a page, and so its kept scans. */
export function createLanes(count: number, openPage: () => Promise<Page>): RunInLane {
  const lanes: Lane[] = Array.from({ length: count }, () => ({ lastJob: Promise.resolve() }));
  const assigned = new Map<string | undefined, Lane>();

  return (key, job) => {
    const lane = assigned.get(key) ?? lanes[assigned.size % count];
    assigned.set(key, lane);
    const result = lane.lastJob.then(async () => job(await (lane.page ??= openPage())));
    lane.lastJob = result.catch(() => undefined);
    return result;
  };
}
