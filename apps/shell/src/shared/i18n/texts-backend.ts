import { BUILD_HEADER } from '@faceaura/api-schema';
import type { BackendModule, ReadCallback } from 'i18next';
import { entryScript } from '../bootstrap';

/** A text file is a few kilobytes, so a request that takes this long is stuck, and is better made again. */
const READ_LIMIT_MS = 10_000;

async function fetchTexts(language: string, namespace: string): Promise<Parameters<ReadCallback>> {
  // After an error, the second value tells i18next whether another try could help.
  try {
    const response = await fetch(`/locales/${language}/${namespace}.json`, {
      headers: { [BUILD_HEADER]: entryScript() },
      signal: AbortSignal.timeout(READ_LIMIT_MS),
    });
    if (response.ok) return [null, await response.json()];
    return [new Error(`${response.status}: ${response.statusText}`), response.status >= 500];
  } catch (error) {
    return [error as Error, true];
  }
}

export const textsBackend: BackendModule = {
  type: 'backend',
  callbackApi: true,
  init: () => undefined,
  read: (language, namespace, done) => void fetchTexts(language, namespace).then((outcome) => done(...outcome)),
};
