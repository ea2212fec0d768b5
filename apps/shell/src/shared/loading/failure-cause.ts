import { useEffect, useState } from 'react';
import { BOOTSTRAP_ID, entryScript, readBootstrap } from '../bootstrap';

/** A server that takes longer over a cached page is, for the visitor, not there. */
const ANSWER_WITHIN_MS = 8000;

/** `updated`: the server has a newer build than this page, and no longer has this one's files. */
export type FailureCause = 'offline' | 'updated';

async function ask(): Promise<FailureCause | undefined> {
  try {
    const response = await fetch('/', { cache: 'no-store', signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    const html = await response.text();
    // A proxy's error page, or a hotel's sign-in page.
    if (!html.includes(`id="${BOOTSTRAP_ID}"`)) return 'offline';
    const own = [entryScript(), readBootstrap().site.settings.visionWorkerUrl];
    return own.every((file) => html.includes(file)) ? undefined : 'updated';
  } catch {
    return 'offline';
  }
}

let asking: Promise<FailureCause | undefined> | undefined;

/** Why a file did not load. Gives nothing if the site is there and unchanged, and so the fault is the file's own. */
export function findFailureCause(): Promise<FailureCause | undefined> {
  return (asking ??= ask().finally(() => (asking = undefined)));
}

/** Looks for the cause each time that `hasFailed` turns true. */
export function useFailureCause(hasFailed: boolean): FailureCause | undefined {
  const [cause, setCause] = useState<FailureCause>();
  useEffect(() => {
    if (!hasFailed) return;
    let isCurrent = true;
    void findFailureCause().then((found) => isCurrent && setCause(found));
    return () => {
      isCurrent = false;
      setCause(undefined);
    };
  }, [hasFailed]);
  return cause ?? (hasFailed && !navigator.onLine ? 'offline' : undefined);
}
