// Runs a release's `prepare`. Neither a worker's script nor its imports can be given a hash, so the page fetches them.
import { PREPARE, type Release } from '@faceaura/api-schema';
import type { SlowStep } from '@faceaura/scan-flow';
import { loadOnce } from './load-once';
import { serve, type Answer, type Order } from './prepare-worker';
import { DOWNLOAD_LIMIT_MS, fetchFile, fileUrl } from './release-files';

const SILENCE_LIMIT_MS = 60_000;

const once = loadOnce<Blob>();

async function download(release: Release): Promise<{ script: Blob; files: Order['files'] }> {
  const read = (path: string): Promise<Blob> =>
    once(release.integrity[path], async (isRetry) =>
      (await fetchFile(release, path, isRetry, DOWNLOAD_LIMIT_MS)).blob(),
    );
  const paths = Object.keys(release.integrity).filter((path) => path.startsWith(PREPARE.folder));
  const [script, ...contents] = await Promise.all([PREPARE.script, ...paths].map(read));
  return { script, files: paths.map((path, index) => [path, contents[index]]) };
}

/** Names the release's file in place of the blob, whose first line is the host's. */
function located(error: unknown, blobUrl: string, scriptUrl: string): unknown {
  const frame = new RegExp(`${blobUrl.replace(/\W/g, '\\$&')}:(\\d+)`, 'g');
  if (error instanceof Error) error.stack = error.stack?.replace(frame, (_, line) => `${scriptUrl}:${line - 1}`);
  return error;
}

export function slowStepOf(release: Release): SlowStep | undefined {
  // The script holds the hash of each file that it reads, so its own hash stands for them all.
  const id = release.integrity[PREPARE.script];
  if (!id) return undefined;

  const run: SlowStep['run'] = async ({ photo, scan }, signal, onProgress) => {
    const { script, files } = await download(release);
    signal.throwIfAborted();
    const parts = ['async function load() {\n', script, `\nreturn ${PREPARE.global}; }\n(${serve})(load);`];
    const url = URL.createObjectURL(new Blob(parts, { type: 'text/javascript' }));
    const worker = new Worker(url, { name: `prepare ${release.id}` });
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise((done, fail) => {
        const giveUp = (): void => fail(new Error(`prepare was silent for ${SILENCE_LIMIT_MS / 1000} seconds.`));
        watchdog = setTimeout(giveUp, SILENCE_LIMIT_MS);
        signal.addEventListener('abort', () => fail(signal.reason));
        worker.onerror = (event) => {
          event.preventDefault();
          fail(new Error(event.message ?? 'The worker for prepare did not start.'));
        };
        worker.onmessage = ({ data }: MessageEvent<Answer>) => {
          if ('prepared' in data) return done(data.prepared);
          if ('error' in data) return fail(located(data.error, url, fileUrl(release, PREPARE.script)));
          clearTimeout(watchdog);
          watchdog = setTimeout(giveUp, SILENCE_LIMIT_MS);
          onProgress(Math.min(Math.max(Number(data.share) || 0, 0), 1));
        };
        worker.postMessage({ photo: photo.blob, scan, files } satisfies Order);
      });
    } finally {
      clearTimeout(watchdog);
      worker.terminate();
      URL.revokeObjectURL(url);
    }
  };
  return { id, load: () => download(release), run };
}
