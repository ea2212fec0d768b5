import { textsFile, type Language, type Release } from '@faceaura/api-schema';
import type { Texts } from '@faceaura/tool-sdk';
import { loadOnce } from './load-once';
import { fetchFile, fileUrl } from './release-files';

const once = loadOnce<Texts>();

/** A release's texts in one language. */
export function loadTexts(release: Release, language: Language): Promise<Texts> {
  const file = textsFile(language);
  return once(fileUrl(release, file), async (isRetry) => (await fetchFile(release, file, isRetry)).json());
}
