import type { Release } from '@faceaura/api-schema';

const FETCH_TIMEOUT_MS = 15_000;
/** A release is at most 5 MB, which takes this long at 250 kbit/s. */
export const DOWNLOAD_LIMIT_MS = 160_000;

export function fileUrl(release: Release, file: string): string {
  return new URL(file, new URL(release.entry, location.href)).href;
}

/**
 * Fetches one of a release's files, and rejects unless its bytes match the registry's hash.
 * `fresh` replaces the browser's copy: releases are cached for good, and so would a damaged answer be.
 */
export async function fetchFile(
  release: Release,
  file: string,
  fresh: boolean,
  limitMs = FETCH_TIMEOUT_MS,
): Promise<Response> {
  const url = fileUrl(release, file);
  const integrity = release.integrity[file];
  if (!integrity) throw new Error(`The registry has no integrity hash for ${url}`);
  const response = await fetch(url, {
    integrity,
    cache: fresh ? 'reload' : 'default',
    signal: AbortSignal.timeout(limitMs),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
