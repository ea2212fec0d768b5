import type { Box, DepthPoint, Need, Options, Photo, Scan } from '@faceaura/contract';

export type { Photo };

export type Progress =
  | { stage: 'reading' }
  | { stage: 'downloading'; loadedBytes: number; totalBytes: number }
  | { stage: 'measuring'; /** From 0 to 1, where it is known. */ share?: number };

export interface Watch {
  /** Aborting rejects the call at once, with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export type OtherFormat = 'tiff' | 'raw' | 'jpeg-xl' | 'video' | 'pdf';

export interface FileRefusal {
  refusal: 'not-an-image' | 'unsupported-format' | 'unreadable-file' | 'damaged-file' | 'too-large';
  /** Names a more exact text. */
  detail?: OtherFormat | 'untiled-heic';
}

export type ReadOutcome = { photo: Photo } | FileRefusal;

/** Where `scan` is missing, scanning the photo gives the reason why there is none. */
export type BurstOutcome = { photo: Photo; scan?: Scan } | FileRefusal;

export interface ScanOrder {
  needs: readonly Need[];
  /** An earlier Scan of this photo. What it holds is kept, and not computed again. */
  known?: Scan;
  /** Which of several faces to measure: a box from an earlier outcome, or the largest. */
  face?: Box | 'largest';
  /** Takes the whole picture as the face when none is found. */
  force?: boolean;
  /** The tool's options, of which `silhouette: true` takes the picture as a ready white-on-black body mask. */
  options?: Options;
}

/** `faces` asks the caller to choose, and to order the scan again with `face`. */
export type ScanOutcome = { scan: Scan } | { faces: Box[] } | { refusal: string };

/** A fault of the engine or the browser, not of the photo. Calls reject with a VisionError that has one. */
export type VisionFault = 'download-failed' | 'no-webgl' | 'old-browser' | 'unsupported-browser' | 'engine-crashed';

export interface Vision {
  /** Starts fetching the models for these needs. A failure here is left for `scan` to report. */
  warmUp(needs: readonly Need[]): void;
  /** As `warmUp`, for a caller that waits and wants to hear of a failure. It holds up no other call. */
  prepare(needs: readonly Need[], onProgress: Watch['onProgress']): Promise<void>;
  /** Decodes a file. Where `needs` names a part of a face, the face is set upright. */
  read(file: Blob, needs: readonly Need[], watch?: Watch): Promise<ReadOutcome>;
  scan(photo: Photo, order: ScanOrder, watch?: Watch): Promise<ScanOutcome>;
  /** A rough Scan of a camera's small frame, without `ageGender` and `expression`. The caller closes the frame. */
  glance(frame: ImageBitmap, needs: readonly Need[]): Promise<ScanOutcome>;
  /** The mesh alone, as quickly as it can be had, starting from the frame before's. Nothing if no face is in view. */
  track(frame: ImageBitmap, before?: readonly DepthPoint[]): Promise<DepthPoint[] | undefined>;
  /** Scans several pictures of one pose, and gives the most typical with the median of their Scans. */
  readBurst(frames: readonly Blob[], needs: readonly Need[], watch?: Watch): Promise<BurstOutcome>;
}
