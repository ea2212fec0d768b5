// Runs a release's `prepare`. Neither a worker's script nor its imports can be given a hash, so the page fetches them.
import { PREPARE, type Release } from '@faceaura/api-schema';
import type { SlowStep } from '@faceaura/scan-flow';
import { loadOnce } from './load-once';
import type { Order } from './prepare-worker';
import { DOWNLOAD_LIMIT_MS, fetchFile, fileUrl } from './release-files';
import { startStepWorker, type StepWorker } from './step-worker';

const once = loadOnce<Blob>();
/** By script. A worker cannot start while the page's thread is busy with other tools, so it starts before it is needed. */
const waiting = new Map<string, StepWorker>();

async function download(release: Release): Promise<{ script: Blob; files: Order['files'] }> {
  const read = (path: string): Promise<Blob> =>
    once(release.integrity[path], async (isRetry) =>
      (await fetchFile(release, path, isRetry, DOWNLOAD_LIMIT_MS)).blob(),
    );
  const paths = Object.keys(release.integrity).filter((path) => path.startsWith(PREPARE.folder));
  const [script, ...contents] = await Promise.all([PREPARE.script, ...paths].map(read));
  return { script, files: paths.map((path, index) => [path, contents[index]]) };
}

export function slowStepOf(release: Release): SlowStep | undefined {
  // The script holds the hash of each file that it reads, so its own hash stands for them all.
  const id = release.integrity[PREPARE.script];
  if (!id) return undefined;
  const scriptUrl = fileUrl(release, PREPARE.script);
  const workerFor = (script: Blob): StepWorker =>
    waiting.get(scriptUrl) ?? startStepWorker(script, scriptUrl, `prepare ${release.id}`);

  return {
    id,
    async load() {
      waiting.set(scriptUrl, workerFor((await download(release)).script));
    },
    async run({ photo, scan }, signal, onProgress) {
      const { script, files } = await download(release);
      signal.throwIfAborted();
      const worker = workerFor(script);
      waiting.delete(scriptUrl);
      return worker.run({ photo: photo.blob, scan, files }, signal, onProgress);
    },
  };
}
