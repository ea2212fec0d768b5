import { releaseFolder, toRelease, type BuiltRelease } from '@faceaura/api-schema';
import type { Browser, Route } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { InspectOrder } from '../page/protocol';
import { platformFolder } from './built-files';

/** Nothing listens there: every request is answered or refused before it leaves the browser. */
const ORIGIN = 'http://localhost';
const PAGE = '<!doctype html><link rel="icon" href="data:,"><body><script src="/analyze/inspect.js"></script>';
/** The site's rule against `eval`. Its other rules would block a request before it could be seen. */
const POLICY = "script-src * blob: 'wasm-unsafe-eval'";
/** Tall, so that what loads only when it is in view does. */
const VIEWPORT = { width: 1280, height: 6000 };
const QUIET_MS = 150;
const MOST_WAITS = 20;
const LIMIT_MS = 120_000;

export interface Inspection {
  /** Each request for anything but the release's own files, as "GET https://…". */
  strayRequests: string[];
  errors: string[];
  /** What `prepare` made of the sample. */
  prepared?: unknown;
}

/** Loads a built release, runs it on the sample and draws it, and tells what it asked for and threw. */
export async function inspectRelease(
  browser: Browser,
  { release: built, folder }: { release: BuiltRelease; folder: string },
  order: Omit<InspectOrder, 'release'>,
): Promise<Inspection> {
  const base = ORIGIN + releaseFolder(built.manifest.id, built.hash);
  const ownFiles = new Map(Object.keys(built.integrity).map((file) => [base + file, join(folder, file)]));
  const [strayRequests, errors] = [new Set<string>(), new Set<string>()];
  let requests = 0;

  function answer(route: Route): Promise<void> {
    const [method, url] = [route.request().method(), route.request().url()];
    if (++requests === 1)
      return route.fulfill({ body: PAGE, contentType: 'text/html', headers: { 'content-security-policy': POLICY } });
    const hostFile = new RegExp(`^${ORIGIN}/analyze/([\\w.-]+)$`).exec(url)?.[1];
    const path = method === 'GET' && (hostFile ? join(platformFolder('analyze'), hostFile) : ownFiles.get(url));
    if (path && existsSync(path)) return route.fulfill({ path });
    strayRequests.add(`${method} ${url}`);
    // A navigation that is answered so leaves the page as it is.
    return route.fulfill({ status: 204 });
  }

  async function untilQuiet(): Promise<void> {
    for (let waits = 0, before = 0; waits < MOST_WAITS && before < requests; waits++) {
      before = requests;
      await sleep(QUIET_MS);
    }
  }

  const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block' });
  const limit = setTimeout(
    () => context.close({ reason: `It was not done after ${LIMIT_MS / 1000} seconds.` }),
    LIMIT_MS,
  );
  let prepared: unknown;
  try {
    await context.route('**', answer);
    await context.routeWebSocket(/./, (socket) => void strayRequests.add(`WebSocket ${socket.url()}`));
    await context.clock.install();
    context.on('weberror', (thrown) => errors.add(String(thrown.error())));
    const page = await context.newPage();
    await page.goto(ORIGIN);
    prepared = await page.evaluate((sent) => window.inspect(sent), { ...order, release: toRelease(built, base) });
    await untilQuiet();
    // What waits for a timer, or for the visitor to leave.
    await context.clock.fastForward('10:00');
    await page.evaluate(() => {
      Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
      for (const type of ['visibilitychange', 'pagehide']) document.dispatchEvent(new Event(type, { bubbles: true }));
    });
    await untilQuiet();
  } catch (error) {
    errors.add((error as Error).message.split('\n')[0].replace(/^[\w.]+: /, ''));
  } finally {
    clearTimeout(limit);
    await context.close();
  }
  return { strayRequests: [...strayRequests], errors: [...errors], prepared };
}
