import workerUrl from './warm-formats.worker.js?url';

/**
 * Chromium's first number format holds its thread for 30 ms or more, while it reads locale data that all threads then
 * share. This lets a worker be first. If the worker fails or is late, the page only waits as it would have.
 */
export function warmFormats(): void {
  if (typeof Worker !== 'undefined') new Worker(workerUrl, { name: 'formats' });
}
