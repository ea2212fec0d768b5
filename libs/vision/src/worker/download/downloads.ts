import { sum } from '@faceaura/measure';
import { VisionError } from '../../vision-error';
import type { OnProgress } from '../../worker-api';
import type { Asset, AssetName, ScriptName } from './asset-name';
import { fetchVerified } from './fetch-verified';

/** The build writes this at the top of the worker's script. */
declare const VISION_ASSETS: Record<AssetName, Asset>;

/** Often enough for a smooth bar, and seldom enough to leave the page idle. */
const REPORT_INTERVAL_MS = 80;

interface Download {
  bytes: Promise<Uint8Array<ArrayBuffer>>;
  /** From 0 to 1. */
  share: number;
  isDone: boolean;
}

const downloads = new Map<AssetName, Download>();
const listeners = new Set<() => void>();

function start(name: AssetName): Download {
  const running = downloads.get(name);
  if (running) return running;

  const asset = VISION_ASSETS[name];
  const bytes = fetchVerified(asset, (received) => {
    download.share = Math.max(download.share, received / asset.size);
    listeners.forEach((listener) => listener());
  });
  const download: Download = { bytes, share: 0, isDone: false };
  downloads.set(name, download);
  bytes.then(
    () => (download.isDone = true),
    () => downloads.delete(name),
  );
  return download;
}

export function urlOf(name: AssetName): string {
  return VISION_ASSETS[name].url;
}

/** A file's verified bytes, fetched once for the worker's life. A failure is not remembered. */
export function bytesOf(name: AssetName): Promise<Uint8Array<ArrayBuffer>> {
  return start(name).bytes;
}

/** Fetches the files side by side. Progress is in compressed bytes, and silent when all are here already. */
export async function downloadAll(names: readonly AssetName[], onProgress: OnProgress): Promise<void> {
  const pending = names
    .map((name) => ({ download: start(name), weight: VISION_ASSETS[name].transferSize }))
    .filter(({ download }) => !download.isDone);
  if (pending.length === 0) return;

  const totalBytes = sum(pending.map(({ weight }) => weight));
  let nextReport: ReturnType<typeof setTimeout> | undefined;
  const report = (): void => {
    nextReport = undefined;
    const loadedBytes = Math.round(sum(pending.map(({ download, weight }) => download.share * weight)));
    onProgress({ stage: 'downloading', loadedBytes, totalBytes });
  };
  const listener = (): void => {
    nextReport ??= setTimeout(report, REPORT_INTERVAL_MS);
  };

  report();
  listeners.add(listener);
  try {
    await Promise.all(pending.map(({ download }) => download.bytes));
  } finally {
    clearTimeout(nextReport);
    listeners.delete(listener);
  }
  report();
}

/**
 * Runs a lazy chunk. A worker can import a script only by its address, with no progress or integrity check,
 * so the file is fetched and verified first, and the import then finds it in the HTTP cache.
 */
export async function importVerified<Module>(name: ScriptName, load: () => Promise<Module>): Promise<Module> {
  await bytesOf(name);
  try {
    return await load();
  } catch (cause) {
    downloads.delete(name);
    throw new VisionError('download-failed', `${urlOf(name)} did not load: ${String(cause)}`, { cause });
  }
}
