// A tool's own model or other slow step. Since contract 1.2.
import type { Scan } from '@faceaura/contract';

export interface PrepareInput {
  /** The whole photo in sRGB, as RGBA rows, at the Scan's size. */
  pixels: { width: number; height: number; data: Uint8ClampedArray };
  scan: Scan;
  /** Moves the visitor's progress bar, from 0 to 1. A step that is silent for a minute has failed. */
  onProgress(share: number): void;
}

/**
 * What a tool's `src/prepare.ts` default-exports. It runs in a worker, once for each photo that `check` accepts, and
 * Cancel ends it at once. `fetch` there answers only with the files that it imports with `?url`.
 *
 * The result is plain data, in which typed arrays may stand. It is stored with the Scan, and `analyze` gets it as
 * `prepared` every time.
 */
export type Prepare<Prepared> = (input: PrepareInput) => Prepared | Promise<Prepared>;
