import type { DepthPoint, Scan } from '@faceaura/measure';
import type { ScanOrder, ScanOutcome } from '../types';

/** A picture as RGBA rows. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  readonly focalLength35mm?: number;
}

type Step = (pixels: Pixels, scan: Scan, order: ScanOrder) => ScanOutcome | Promise<ScanOutcome>;

/** A capability, once it is loaded. */
export interface Part {
  /** Answers with `scan` plus its own part. */
  add: Step;
  /** A quick `add` for a camera's frame, which may start from the frame before. Without it the part is left out. */
  glance?: Step;
  /** The mesh of a camera's frame, for the mirror. */
  track?(pixels: Pixels, before?: readonly DepthPoint[]): Promise<DepthPoint[] | undefined>;
  /** How many clockwise quarter turns set the picture upright. */
  turnsToUpright?(pixels: Pixels): Promise<number>;
}
