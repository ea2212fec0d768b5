import type { Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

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

/** Threads that start later inherit the one core. */
export function pinToOneCore(processes: readonly BrowserProcess[]): void {
  const core = /^Cpus_allowed_list:\s+(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  for (const { id } of processes) execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', core, String(id)]);
}
