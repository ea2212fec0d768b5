// A host with no interface: the same flow, worker and loader as the shell, driven from Node.
import { createScanFlow, DayStore, type FlowTool, type Seen } from '@faceaura/scan-flow';
import { loadTool, runTool, slowStepOf } from '@faceaura/tool-host';
import { isRefusal } from '@faceaura/tool-sdk';
import { createVision, type Vision } from '@faceaura/vision';
import type { Analyzed, PageAnalyzeOrder, PageScanOrder, Scanned } from './protocol';

const UNLIMITED = { allowance: () => ({ canScan: true }), spend: async () => true };
const NO_DATABASE = { read: async () => ({ photos: [], results: [] }), write: async () => undefined };

let vision: Vision;
let kept: Map<string, Seen> | undefined;

function keyOf({ photoUrl, needs, force, silhouette }: PageScanOrder): string {
  return JSON.stringify([photoUrl, needs.filter((need) => need !== 'points68').toSorted(), force, silhouette]);
}

async function fetchPhoto(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The file could not be read: ${await response.text()}`);
  return response.blob();
}

async function fetchPhotos(urls: string[]): Promise<Blob | Blob[] | undefined> {
  const files = await Promise.all(urls.map(fetchPhoto));
  return files.length > 1 ? files : files.at(0);
}

/** The engine's Scan alone, for fitting and for its own accuracy. */
async function scan(order: PageScanOrder): Promise<Scanned> {
  const { photoUrl, needs, force, silhouette } = order;
  const known = kept?.get(keyOf(order))?.scan;
  if (known) return { scan: known };
  const read = await vision.read(await fetchPhoto(photoUrl), needs);
  if ('refusal' in read) return read;
  const outcome = await vision.scan(read.photo, { needs, force, options: { silhouette }, face: 'largest' });
  if ('faces' in outcome) throw new Error('The engine asked for a choice of face, though told to take the largest.');
  if ('scan' in outcome) kept?.set(keyOf(order), { ...read, ...outcome });
  return outcome;
}

async function analyze({ release, photoUrls, options, force }: PageAnalyzeOrder): Promise<Analyzed> {
  const loaded = await loadTool(release);
  const { id, needs } = release;
  const tool: FlowTool = {
    id,
    needs,
    step: slowStepOf(release),
    check: loaded.check,
    prepare: async () => undefined,
    run(input) {
      const outcome = runTool(loaded, release, input);
      return isRefusal(outcome) ? outcome : { report: outcome, texts: {} };
    },
  };
  // Each case has a day of its own, so that none carries options over to the next.
  const store = new DayStore(NO_DATABASE);
  const flow = createScanFlow(() => ({ vision, tools: [tool], counter: UNLIMITED, store }));

  const silhouette = options.silhouette === true;
  const key = keyOf({ photoUrl: photoUrls.join(), needs, force, silhouette });
  const source = kept?.get(key) ?? (await fetchPhotos(photoUrls));
  await flow.run({ source, options, force, face: 'largest' });
  if (store.day.photos[0]) kept?.set(key, store.day.photos[0]);

  const outcome = flow.state.getState().outcomes[id];
  if ('fault' in outcome) throw outcome.error;
  return 'record' in outcome ? { report: outcome.record.result.report } : outcome;
}

window.lab = {
  start(workerUrl, keepScans) {
    // Nobody is waiting, and a silhouette needs none of the models that warming up would fetch.
    vision = { ...createVision({ workerUrl }), warmUp: () => undefined };
    kept = keepScans ? new Map() : undefined;
  },
  scan,
  analyze,
};
