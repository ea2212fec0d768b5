import type { Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const MEMORY_INTERVAL_MS = 50;

export interface BrowserProcess {
  type: string;
  id: number;
}

export async function processesOf(browser: Browser): Promise<BrowserProcess[]> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

/** The memory of the browser's pages and their workers, as Linux counts it: the proportional set size. */
export function pageMegabytes(processes: readonly BrowserProcess[]): number {
  const kilobytes = processes
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1]));
  return kilobytes.reduce((sum, part) => sum + part, 0) / 1024;
}

/** The most of that memory while this work runs. */
export async function peakMegabytes(browser: Browser, work: () => Promise<void>): Promise<number> {
  const processes = await processesOf(browser);
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, pageMegabytes(processes))), MEMORY_INTERVAL_MS);
  await work().finally(() => clearInterval(watch));
  return peak;
}

/** Threads that start later inherit the one core. */
export function pinToOneCore(processes: readonly BrowserProcess[]): void {
  const core = /^Cpus_allowed_list:\s+(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  for (const { id } of processes) execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', core, String(id)]);
}
