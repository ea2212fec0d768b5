// The page's half of a tool's worker, which serves one photo.
import { PREPARE } from '@faceaura/api-schema';
import { serve, type Answer, type Order } from './prepare-worker';

const SILENCE_LIMIT_MS = 60_000;

export interface StepWorker {
  /** Runs the tool's code, which until now has only been parsed, and then ends the worker. */
  run(order: Order, signal: AbortSignal, onProgress: (share: number) => void): Promise<unknown>;
}

/** Names the release's file in place of the blob, whose first line is the host's. */
function located(error: unknown, blobUrl: string, scriptUrl: string): unknown {
  const frame = new RegExp(`${blobUrl.replace(/\W/g, '\\$&')}:(\\d+)`, 'g');
  if (error instanceof Error) error.stack = error.stack?.replace(frame, (_, line) => `${scriptUrl}:${line - 1}`);
  return error;
}

export function startStepWorker(script: Blob, scriptUrl: string, name: string): StepWorker {
  const parts = ['async function load() {\n', script, `\nreturn ${PREPARE.global}; }\n(${serve})(load);`];
  const url = URL.createObjectURL(new Blob(parts, { type: 'text/javascript' }));
  const worker = new Worker(url, { name });
  const crashed = new Promise<Error>((tell) => {
    worker.onerror = (event) => {
      event.preventDefault();
      tell(new Error(event.message ?? 'The worker for prepare did not start.'));
    };
  });

  return {
    run(order, signal, onProgress) {
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      return new Promise((done, fail) => {
        const giveUp = (): void => fail(new Error(`prepare was silent for ${SILENCE_LIMIT_MS / 1000} seconds.`));
        watchdog = setTimeout(giveUp, SILENCE_LIMIT_MS);
        signal.addEventListener('abort', () => fail(signal.reason));
        void crashed.then(fail);
        worker.onmessage = ({ data }: MessageEvent<Answer>) => {
          if ('prepared' in data) return done(data.prepared);
          if ('error' in data) return fail(located(data.error, url, scriptUrl));
          clearTimeout(watchdog);
          watchdog = setTimeout(giveUp, SILENCE_LIMIT_MS);
          onProgress(Math.min(Math.max(Number(data.share) || 0, 0), 1));
        };
        worker.postMessage(order);
      }).finally(() => {
        clearTimeout(watchdog);
        worker.terminate();
        URL.revokeObjectURL(url);
      });
    },
  };
}
