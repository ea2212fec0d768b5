import { clientsClaim } from 'workbox-core';
import type { SaveRequest } from '../protocol';
import { addRoutes } from './routes';
import { saveCopy } from './save-copy';

declare const self: ServiceWorkerGlobalScope;

let saving = Promise.resolve();

// This worker holds no list of files, so a new one can take over from an old one at any moment.
self.addEventListener('install', () => void self.skipWaiting());
clientsClaim();

// A page is then asked for while this worker starts, and not after.
self.addEventListener('activate', (event) => event.waitUntil(self.registration.navigationPreload?.enable()));

self.addEventListener('message', (event) => {
  const request: SaveRequest | undefined = event.data;
  if (request?.version !== 1) return;
  // After a failure the earlier copy stands, and the next page load asks again.
  saving = saving.then(() => saveCopy(request)).catch((error) => console.debug('No new offline copy.', error));
  event.waitUntil(saving);
});

addRoutes();
