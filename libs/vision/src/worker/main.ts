import { expose } from 'comlink';
import { VisionError } from '../vision-error';
import type { Reply, WorkerApi } from '../worker-api';
import { readBurst } from './burst/read-burst';
import { createCopier } from './decode/copy-pixels';
import { encode } from './decode/encode-copy';
import { flatten } from './decode/flatten';
import { readPhoto } from './decode/read-photo';
import { glance, prepare, scanPhoto, turnsToUpright } from './scan-photo';

const copyFrame = createCopier();

async function reply<Value>(work: () => Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return error instanceof VisionError
      ? { fault: error.fault, message: error.message }
      : { fault: 'engine-crashed', message: String(error) };
  }
}

const api: WorkerApi = {
  start: (lockName) =>
    new Promise((held) => {
      if (!lockName || !navigator.locks) return held();
      // Blocked storage refuses locks to the page as well, which then relies on its watchdog.
      navigator.locks.request(lockName, () => new Promise(() => held())).catch(() => held());
    }),

  encode(picture) {
    const { canvas } = flatten(picture, { isOpaque: true });
    // This worker seldom collects garbage, so the pixels are freed by hand.
    return encode(canvas).finally(() => (canvas.width = 0));
  },

  prepare: (needs, onProgress) => reply(async () => void (await prepare({ needs }, onProgress))),

  read: (file, needs, onProgress) =>
    reply(() => readPhoto(file, onProgress, (pixels) => turnsToUpright(pixels, needs, onProgress))),

  scan: (photo, order, onProgress) => reply(() => scanPhoto(photo, order, onProgress)),

  glance: (frame, needs) => reply(async () => glance(await copyFrame(flatten(frame)), needs)),

  track: (frame, before) =>
    reply(async () => {
      const pixels = await copyFrame(flatten(frame, { isOpaque: true }));
      return (await prepare({ needs: ['mesh'] })).find(({ track }) => track)?.track?.(pixels, before);
    }),

  readBurst: (frames, needs, onProgress) => reply(() => readBurst(frames, needs, onProgress)),
};

// A wasm module that fails inside a callback rejects a promise that nobody holds. The page must hear of it.
self.addEventListener('unhandledrejection', ({ reason }) => reportError(reason));

expose(api);
