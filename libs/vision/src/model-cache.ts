/** The Cache Storage cache in which the worker keeps the files that it has verified, under their addresses. */
export const MODEL_CACHE = 'faceaura-models-v1';

/** The content of `/vision/manifest.json`. */
export interface VisionManifest {
  /** The address of the worker's script. */
  worker: string;
  /** That script, and every file that it can fetch, each with its Subresource Integrity hash. */
  files: { url: string; integrity: string }[];
}

/** A file's name without its hash, which is the same in every build. */
export function assetNameOf(url: string): string {
  return url.replace(/^.*\/|\.[0-9a-f]+(?=\.\w+$)/g, '');
}
