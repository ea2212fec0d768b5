import { assetNameOf, MODEL_CACHE } from '../../model-cache';
import type { Asset } from './asset-name';

/** Missing on plain HTTP, and wherever the browser blocks storage. */
export async function openSavedAssets(): Promise<Cache | undefined> {
  try {
    return await caches.open(MODEL_CACHE);
  } catch {
    return undefined;
  }
}

export function isScript({ url }: Asset): boolean {
  return url.endsWith('.js');
}

/** Keeps verified bytes, in place of any other version of the file. It never rejects. */
export async function saveAsset(cache: Cache, asset: Asset, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const type = isScript(asset) ? 'text/javascript; charset=utf-8' : 'application/octet-stream';
  try {
    await cache.put(asset.url, new Response(bytes, { headers: { 'content-type': type } }));
    for (const request of await cache.keys()) {
      const isOlder = assetNameOf(request.url) === assetNameOf(asset.url) && !request.url.endsWith(asset.url);
      if (isOlder) await cache.delete(request);
    }
  } catch {
    // The disk is full. The scan needs only the bytes in hand.
  }
}
