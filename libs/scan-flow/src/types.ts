import type {
  Box,
  Need,
  Options,
  Photo,
  PhotoRecord,
  Report,
  ResultRecord,
  Scan,
  StoredResult,
} from '@faceaura/contract';
import type { Refusal, ScanEnd, Tool } from '@faceaura/tool-sdk';
import type { Progress, Vision, VisionFault } from '@faceaura/vision';
import type { StoreApi } from 'zustand/vanilla';
import type { DayStore } from './day-store';

export type Reported = Pick<StoredResult, 'report' | 'texts'>;

/** A tool's `prepare`. */
export interface SlowStep {
  /** The same for two releases whose steps do the same. */
  id: string;
  /** Fetches its files, once, and gets ready to run. */
  load(): Promise<unknown>;
  run(view: View, signal: AbortSignal, onProgress: (share: number) => void): Promise<unknown>;
}

/** A loaded tool, as the flow runs it. */
export interface FlowTool extends Pick<Tool, 'check' | 'sharedOptions'> {
  id: string;
  needs: readonly Need[];
  step?: SlowStep;
  /** Its own text for a key, in the page's language. */
  text?(key: string): string | undefined;
  /**
   * The visitor's standing answers, and what it takes from the other tools' reports on the same photo.
   * A name that is set to undefined clears that option.
   */
  preferred?(others: readonly Report[]): Options;
  /** It takes something from such reports, so in a job it runs after the tools that do not. */
  followsOthers?: boolean;
  /** Fetches what any report will need, such as its texts in every language. It never rejects. */
  prepare(): Promise<unknown>;
  /** Throws if the tool does, or if its report is malformed. */
  run(input: { scan?: Scan; options: Options; prepared?: unknown; force?: boolean }): Reported | Refusal;
  /** Called when a job gets as far as this tool. */
  onRun?(): void;
  /** After a crash, gives the release to use instead, if there is one. It never rejects. */
  fallBack?(): Promise<FlowTool | undefined>;
}

export interface FlowParts {
  vision: Vision;
  /** The first one of a job may refuse a new photo for all. */
  tools: readonly FlowTool[];
  counter: {
    allowance(): { canScan: boolean };
    /** Answers false when none is left. */
    spend(scan: { scanId: string; tool: string }): Promise<boolean>;
  };
  store: DayStore;
  /** No file is opened until this is true. */
  consent?: Pick<StoreApi<boolean>, 'getState' | 'subscribe'>;
  /** For a host that leaves for another page with the report, which ends the flow. Nothing is spent until it has loaded. */
  resultsPage?: { load(): Promise<unknown>; show(record: ResultRecord): void };
  /** Both get the id of the job's first tool. */
  onStart?(tool: string): void;
  onEnd?(tool: string, end: ScanEnd): void;
}

/** A camera's pictures of one pose, a moment apart. */
export interface Burst {
  frames: Blob[];
}

/** A decoded photo, and what is known of it. */
export type Seen = Pick<PhotoRecord, 'photo' | 'scan' | 'views' | 'prepared'>;

/** One of several photos of a person, with its own Scan. */
export type View = Required<Pick<Seen, 'photo' | 'scan'>>;

/** A file, several files of one person, a camera's frames, or a photo that is already decoded. */
export type Source = Blob | Blob[] | Burst | Seen;

export interface Job {
  /** Tape measurements have none. */
  source?: Source;
  /** Further files of the same person, to read together with a kept photo. */
  more?: Blob[];
  options?: Options;
  /** The ids of the tools to run. Without it, all of them. */
  only?: readonly string[];
  /** Takes the largest of several faces without asking; or asks, though one was picked in this photo before. */
  face?: 'largest' | 'ask';
  /** Turns the reasons for a retake into warnings. */
  force?: boolean;
  /** It only finishes an earlier job, so `onStart` and `onEnd` are not told: the need for it may depend on the face. */
  isFollowUp?: boolean;
}

/** What went wrong when the photo is not to blame. */
export interface Failure {
  fault: VisionFault | 'tool-crashed';
  error: unknown;
}

/** What became of one tool. */
export type Outcome = { record: ResultRecord } | Refusal | Failure;

export type Step =
  | { phase: 'idle' | 'awaiting-consent' }
  | { phase: 'working'; progress: Progress }
  | { phase: 'choosing'; faces: Box[]; choose(face: Box): void }
  | { phase: 'refused'; refusal: Refusal; hasOtherFaces: boolean }
  | ({ phase: 'failed' } & Failure);

export interface FlowState {
  step: Step;
  /** The photo of the job in hand, once it is decoded. */
  photo?: Photo;
  /** By tool, for the photo that was run last. */
  outcomes: Readonly<Record<string, Outcome>>;
  /** Why some of the files that were last given together were left out. */
  leftOut: readonly Refusal[];
  /** From when a scan is paid for until its results are stored. It can then be neither cancelled nor replaced. */
  isPaying: boolean;
}

export interface ScanFlow {
  state: StoreApi<FlowState>;
  /** Asked each time, since the language or the account may change during a scan. */
  parts(): FlowParts;
  /** Starts fetching the models and texts of these tools, or of all. */
  warmUp(only?: Job['only']): void;
  /** Replaces the job in hand, if there is one. It never rejects. */
  run(job: Job): Promise<ScanEnd>;
  /** Runs the last job again with this change, and does not read its file again. */
  retry(change?: Pick<Job, 'face'>): void;
  cancel(): void;
  /** Runs a result's tool again with changed options, free. With no change, it takes up those made elsewhere. */
  revise(record: ResultRecord, change?: Options): Outcome;
  /** Whether a shared option or a preference has changed since this result was made. */
  isBehind(record: ResultRecord): boolean;
  /** What a result's tool says of each of several photos alone. */
  verdictsOf(result: StoredResult, views: readonly View[]): (string | undefined)[];
}
