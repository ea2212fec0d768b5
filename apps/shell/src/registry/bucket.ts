import { safeStorage } from '../storage/safe-storage';

const KEY = 'faceaura_bucket';
const VERSION = 1;
const BUCKETS = 100;

function storedBucket(): number | undefined {
  try {
    const { version, bucket } = JSON.parse(safeStorage.getItem(KEY) ?? '');
    return version === VERSION && Number.isInteger(bucket) && bucket >= 0 && bucket < BUCKETS ? bucket : undefined;
  } catch {
    return undefined;
  }
}

/** This browser's place in every gradual rollout. It is drawn once, so that a visitor stays on one side. */
export function rolloutBucket(): number {
  const stored = storedBucket();
  if (stored !== undefined) return stored;
  const bucket = Math.floor(Math.random() * BUCKETS);
  safeStorage.setItem(KEY, JSON.stringify({ version: VERSION, bucket }));
  return bucket;
}
