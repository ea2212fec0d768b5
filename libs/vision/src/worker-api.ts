import type { Need } from '@faceaura/measure';
import type { Photo, Progress, ReadOutcome, ScanOrder, ScanOutcome, VisionFault } from './types';

export type OnProgress = (progress: Progress) => void;

/** An error loses its class on the way out of a worker, so a fault travels as a value. */
export type Reply<Value> = { value: Value } | { fault: VisionFault; message: string };

/** What the worker exposes through Comlink. */
export interface WorkerApi {
  /** Takes the named Web Lock for the worker's life. The browser frees it when the worker dies. */
  start(lockName: string): Promise<void>;
  warmUp(needs: readonly Need[]): Promise<void>;
  read(file: Blob, onProgress: OnProgress): Promise<Reply<ReadOutcome>>;
  scan(photo: Photo, order: ScanOrder, onProgress: OnProgress): Promise<Reply<ScanOutcome>>;
}
