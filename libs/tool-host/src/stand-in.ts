// The fallback as a stand-in for a release that throws after it has loaded.
import type { Release } from '@faceaura/api-schema';
import type { Need } from '@faceaura/contract';
import type { Choice } from './choose-release';
import { loadOnce } from './load-once';
import { DOWNLOAD_LIMIT_MS, fetchFile } from './release-files';

const once = loadOnce<unknown>();

/** A canary's Scan also holds what the stable release reads, so that a crash calls for no further model. */
export function scanNeeds({ release, fallback, isCanary }: Choice): Need[] {
  const isAlike = fallback?.needs.includes('pose') === release.needs.includes('pose');
  return isCanary && isAlike ? [...new Set([...release.needs, ...fallback.needs])] : release.needs;
}

/** The fallback, if it can work from the same Scan. Every face has its 68 points. */
export function standInOf(choice: Choice): Release | undefined {
  const known: Need[] = [...scanNeeds(choice), 'points68'];
  return choice.fallback?.needs.every((need) => known.includes(need)) ? choice.fallback : undefined;
}

/** Puts all of its files in the browser's cache. That is done for every scan, so that no request tells of a crash. */
export function fetchStandIn(release: Release): Promise<unknown> {
  return once(release.entry, async (isRetry) => {
    for (const file of Object.keys(release.integrity)) await fetchFile(release, file, isRetry, DOWNLOAD_LIMIT_MS);
  });
}
