import { newId } from '../scan/new-id';
import { safeStorage } from '../storage/safe-storage';

const KEY = 'faceaura_rater_v1';
const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

/** A browser has no id until its guest first rates a tool. */
export function storedBrowserId(): string | undefined {
  return safeStorage.getItem(KEY)?.match(UUID)?.[0];
}

export function ensureBrowserId(): void {
  if (!storedBrowserId()) safeStorage.setItem(KEY, newId());
}
