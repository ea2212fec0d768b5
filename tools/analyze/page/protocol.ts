import type { Release } from '@faceaura/api-schema';
import type { Need, Scan } from '@faceaura/measure';
import type { Options, Refusal, Report } from '@faceaura/tool-sdk';

export interface PageScanOrder {
  /** Where the page fetches the photo. */
  photoUrl: string;
  needs: readonly Need[];
  force: boolean;
  silhouette: boolean;
}

export interface PageAnalyzeOrder {
  release: Release;
  /** None for typed measurements; several are of one person. */
  photoUrls: string[];
  options: Options;
  force: boolean;
}

export interface InspectOrder {
  release: Release;
  /** A photo and its recorded Scan, unless the tool takes none. */
  sample?: { jpeg: Uint8Array<ArrayBuffer>; scan: Scan };
  options: Options;
}

export type Scanned = { scan: Scan } | Refusal;
export type Analyzed = { report: Report } | Refusal;

/** What the lab's page offers to the Node side, as `window.lab`. */
export interface LabPage {
  start(workerUrl: string, keepScans: boolean): void;
  scan(order: PageScanOrder): Promise<Scanned>;
  analyze(order: PageAnalyzeOrder): Promise<Analyzed>;
}

declare global {
  interface Window {
    lab: LabPage;
    /** Gives what the release's `prepare` made of the sample. */
    inspect(order: InspectOrder): Promise<unknown>;
  }
}
