import { newId } from '@faceaura/contract';
import { wrap, type Remote } from 'comlink';
import { untilAborted } from './until-aborted';
import { VisionError } from './vision-error';
import type { WorkerApi } from './worker-api';

/** The script is a few kilobytes, so a worker that has not started by now waits on a server that hangs. */
const START_LIMIT_MS = 20_000;

export interface RunningWorker {
  /** Rejects if the worker ends before it answers; Comlink alone would wait for ever. */
  call<Value>(request: (api: Remote<WorkerApi>) => Promise<Value>): Promise<Value>;
  readonly ended: boolean;
  end(reason?: unknown): void;
}

export function startWorker(url: string): RunningWorker {
  if (typeof Worker === 'undefined' || typeof OffscreenCanvas === 'undefined' || typeof WebAssembly === 'undefined') {
    throw new VisionError('unsupported-browser', 'This browser lacks workers, OffscreenCanvas or WebAssembly.');
  }
  const worker = new Worker(url, { name: 'vision' });
  const api = wrap<WorkerApi>(worker);
  const life = new AbortController();
  const lockName = `vision-${newId()}`;
  let hasStarted = false;

  function end(reason: unknown = new VisionError('engine-crashed', 'The vision worker stopped.')): void {
    worker.terminate();
    life.abort(reason);
  }

  const notLoaded = (): void => end(new VisionError('download-failed', `${url} did not load.`));
  const startWatch = setTimeout(notLoaded, START_LIMIT_MS);

  worker.addEventListener('error', (event) => {
    event.preventDefault();
    if (hasStarted) return end(new VisionError('engine-crashed', event.message));
    // Whatever came in place of the script may lie in the HTTP cache. Replace it before the next worker starts.
    fetch(url, { cache: 'reload', signal: life.signal })
      .then((response) => response.arrayBuffer())
      .then(notLoaded, notLoaded);
  });

  const started = api.start(lockName).then(() => {
    hasStarted = true;
    clearTimeout(startWatch);
    // A worker that the browser kills fires no event, but it does let go of its lock.
    navigator.locks?.request(lockName, { signal: life.signal }, () => end()).catch(() => undefined);
  });

  return {
    call: (request) =>
      untilAborted(
        life.signal,
        started.then(() => request(api)),
      ),
    get ended() {
      return life.signal.aborted;
    },
    end,
  };
}
