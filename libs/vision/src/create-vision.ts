import { proxy, type Remote } from 'comlink';
import { missingNeeds } from './missing-needs';
import { pageOffersWebGl } from './offers-webgl';
import { startWorker, type RunningWorker } from './start-worker';
import type { Vision, Watch } from './types';
import { untilAborted } from './until-aborted';
import { VisionError } from './vision-error';
import type { OnProgress, Reply, WorkerApi } from './worker-api';

/** Long enough to read a result and open a second tool. After it, the models' memory is given back. */
const IDLE_LIMIT_MS = 3 * 60_000;
/** A call that reports nothing for this long has hung. No step takes a tenth of it on a slow phone. */
const SILENCE_LIMIT_MS = 90_000;

type Request<Value> = (api: Remote<WorkerApi>, onProgress: OnProgress) => Promise<Reply<Value>>;

/** The page's one bridge to the vision worker, which starts on first use. Calls run one at a time, in order. */
export function createVision({ workerUrl }: { workerUrl: string }): Vision {
  let current: RunningWorker | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let activeTasks = 0;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  async function withWorker<Value>(task: (worker: RunningWorker) => Promise<Value>): Promise<Value> {
    if (!current || current.ended) current = startWorker(workerUrl);
    clearTimeout(idleTimer);
    activeTasks += 1;
    try {
      return await task(current);
    } finally {
      activeTasks -= 1;
      if (activeTasks === 0) idleTimer = setTimeout(() => current?.end(), IDLE_LIMIT_MS);
    }
  }

  function attempt<Value>(request: Request<Value>, { signal, onProgress }: Watch): Promise<Value> {
    signal?.throwIfAborted();
    return withWorker(async (worker) => {
      // Inference cannot be interrupted, so cancelling ends the worker. That stops its downloads too.
      const cancel = (): void => worker.end(signal?.reason);
      let isOpen = true;
      let watchdog = setTimeout(() => worker.end(), SILENCE_LIMIT_MS);
      const report: OnProgress = (progress) => {
        if (!isOpen) return;
        clearTimeout(watchdog);
        watchdog = setTimeout(() => worker.end(), SILENCE_LIMIT_MS);
        onProgress?.(progress);
      };
      signal?.addEventListener('abort', cancel);
      try {
        const reply = await worker.call((api) => request(api, proxy(report)));
        if ('value' in reply) return reply.value;
        if (reply.fault === 'engine-crashed') worker.end();
        // WebKitGTK, and iOS before 17, give WebGL to a page and not to its workers. No setting changes that.
        const isTooOld = reply.fault === 'no-webgl' && pageOffersWebGl();
        throw new VisionError(isTooOld ? 'old-browser' : reply.fault, reply.message);
      } finally {
        isOpen = false;
        clearTimeout(watchdog);
        signal?.removeEventListener('abort', cancel);
      }
    });
  }

  function enqueue<Value>(request: Request<Value>, watch: Watch = {}): Promise<Value> {
    const turn = queue
      .then(() => attempt(request, watch))
      .catch((error: unknown) => {
        // A new worker has all of its memory and a fresh script, so the loss of one earns one more try.
        if (error instanceof VisionError && current?.ended) return attempt(request, watch);
        throw error;
      });
    queue = turn.catch(() => undefined);
    return untilAborted(watch.signal, turn);
  }

  const prepare: Vision['prepare'] = (needs, onProgress) =>
    attempt((api, report) => api.prepare(needs, report), { onProgress });

  return {
    warmUp: (needs) => void prepare(needs, undefined).catch(() => undefined),
    prepare,
    read: (file, needs, watch) => enqueue((api, onProgress) => api.read(file, needs, onProgress), watch),
    scan(photo, order, watch) {
      const { needs, known, options } = order;
      if (known && missingNeeds(needs, known, options).length === 0)
        return untilAborted(watch?.signal, Promise.resolve({ scan: known }));
      return enqueue((api, onProgress) => api.scan(photo, order, onProgress), watch);
    },
    // The frame is copied and not transferred, so that a second attempt still has it.
    glance: (frame, needs) => enqueue((api) => api.glance(frame, needs)),
    track: (frame, before) => enqueue((api) => api.track(frame, before)),
    readBurst: (frames, needs, watch) => enqueue((api, onProgress) => api.readBurst(frames, needs, onProgress), watch),
  };
}
