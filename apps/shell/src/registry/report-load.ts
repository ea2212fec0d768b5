import type { LoadReport, Release } from '@faceaura/api-schema';

const LONGEST_MS = 120_000;
const TIMEOUT_MS = 10_000;

/** Tells the platform whether a release loaded, which is how a failing canary gets withdrawn. */
export function reportLoad({ id, hash }: Release, loaded: boolean, milliseconds: number): void {
  if ('globalPrivacyControl' in navigator && navigator.globalPrivacyControl) return;
  const report: LoadReport = { tool: id, hash, loaded, milliseconds: Math.min(Math.round(milliseconds), LONGEST_MS) };
  fetch('/api/registry/loads', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(report),
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    keepalive: true,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    // The visitor has nothing to gain from hearing that a count was lost.
  }).catch(() => undefined);
}
