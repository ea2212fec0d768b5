import type { DepthPoint, Need } from '@faceaura/measure';
import type { BurstOutcome, Photo, Progress, ReadOutcome, ScanOrder, ScanOutcome, VisionFault } from './types';

export type OnProgress = (progress: Progress) => void;

/** An error loses its class on the way out of a worker, so a fault travels as a value. */
export type Reply<Value> = { value: Value } | { fault: VisionFault; message: string };

/** What the worker exposes through Comlink. */
export interface WorkerApi {
  /** Takes the named Web Lock for the worker's life. The browser frees it when the worker dies. */
  start(lockName?: string): Promise<void>;
  /** Asked by the worker itself, of a second one. It closes the picture. */
  encode(picture: ImageBitmap): Promise<Blob>;
  prepare(needs: readonly Need[], onProgress: OnProgress): Promise<Reply<void>>;
  read(file: Blob, needs: readonly Need[], onProgress: OnProgress): Promise<Reply<ReadOutcome>>;
  scan(photo: Photo, order: ScanOrder, onProgress: OnProgress): Promise<Reply<ScanOutcome>>;
  glance(frame: ImageBitmap, needs: readonly Need[]): Promise<Reply<ScanOutcome>>;
  track(frame: ImageBitmap, before?: readonly DepthPoint[]): Promise<Reply<DepthPoint[] | undefined>>;
  readBurst(frames: readonly Blob[], needs: readonly Need[], onProgress: OnProgress): Promise<Reply<BurstOutcome>>;
}
