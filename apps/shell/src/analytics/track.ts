import type { SiteEvent } from '@faceaura/api-schema';

const TIMEOUT_MS = 10_000;
/** After a failure, events are dropped for this long: the browser logs each failed request by itself. */
const PAUSE_MS = 60_000;

let queue = Promise.resolve();
let pausedUntil = 0;

export function mayTrack(): boolean {
  return !(navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl;
}

/** Never rejects. The referrer would be the page's whole address, which may hold a token. */
export async function sendNow(event: SiteEvent): Promise<void> {
  if (!mayTrack() || !navigator.onLine || Date.now() < pausedUntil) return;
  try {
    const { ok } = await fetch('/api/events', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(event),
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (ok) return;
  } catch {
    // A lost count is nothing that a visitor could act on.
  }
  pausedUntil = Date.now() + PAUSE_MS;
}

/** Sends events one at a time and in order, so that an API which hangs holds only one of the page's connections. */
export function track(event: SiteEvent): void {
  queue = queue.then(() => sendNow(event));
}
