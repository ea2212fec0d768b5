import { VisionError } from '../../vision-error';
import type { Asset } from './asset-name';
import { isScript, openSavedAssets, saveAsset } from './saved-assets';

/** A connection that delivers nothing for this long is taken as lost. */
const STALL_LIMIT_MS = 30_000;

async function integrityOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

async function receive(
  asset: Asset,
  cache: RequestCache,
  onReceived: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  // The browser's own check holds the body back until it is whole, which would hide the progress.
  // So it serves only pages on plain HTTP, which have no `crypto.subtle`.
  const browserVerifies = !crypto.subtle;
  const connection = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> | undefined =>
    browserVerifies ? undefined : setTimeout(() => connection.abort(new Error('it stalled')), STALL_LIMIT_MS);
  let watchdog = watch();
  try {
    const integrity = browserVerifies ? asset.integrity : '';
    const response = await fetch(asset.url, { cache, integrity, signal: connection.signal });
    if (!response.ok || !response.body) throw new Error(`the status was ${response.status}`);

    const bytes = new Uint8Array(asset.size);
    const reader = response.body.getReader();
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (received + part.value.length > asset.size) throw new Error('it is too long');
      bytes.set(part.value, received);
      received += part.value.length;
      clearTimeout(watchdog);
      watchdog = watch();
      onReceived(received);
    }
    if (received < asset.size) throw new Error('it was cut short');
    if (!browserVerifies && (await integrityOf(bytes)) !== asset.integrity) throw new Error('its hash is wrong');
    return bytes;
  } catch (error) {
    connection.abort();
    throw error;
  } finally {
    clearTimeout(watchdog);
  }
}

async function readSaved(saved: Cache, asset: Asset): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const response = await saved.match(asset.url, { ignoreVary: true });
  const bytes = response && new Uint8Array(await response.arrayBuffer());
  return bytes && (await integrityOf(bytes)) === asset.integrity ? bytes : undefined;
}

/**
 * Gives a file that matches its hash, and saves it for later visits and for use without a network.
 * `onReceived` counts the bytes after decompression.
 */
export async function fetchVerified(
  asset: Asset,
  onReceived: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const saved = await openSavedAssets();
  // A script must pass through the HTTP cache, where its import looks. A model need not be on the disk twice.
  const skipsHttpCache = saved !== undefined && !isScript(asset);
  const known = saved && (await readSaved(saved, asset).catch(() => undefined));
  if (known && skipsHttpCache) {
    onReceived(known.length);
    return known;
  }
  try {
    // A bad copy may have come from the HTTP cache, or have just entered it. The second try replaces it.
    const [first, second]: RequestCache[] = skipsHttpCache ? ['no-store', 'no-store'] : ['default', 'reload'];
    const bytes = await receive(asset, first, onReceived).catch(() => receive(asset, second, onReceived));
    if (saved && !known) void saveAsset(saved, asset, bytes);
    return bytes;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new VisionError('download-failed', `${asset.url} did not arrive: ${reason}.`, { cause });
  }
}
