import type { Analysis, Finding, Options, Report, Scan } from '@faceaura/contract';
import type { ComponentType } from 'react';

export interface Refusal {
  /** `refusal.<code>.title` and `.instruction`; the platform has texts for the common codes. */
  refusal: string;
  /** The option at fault, if it is not the photo. */
  option?: string;
  /** The key of a more exact instruction. */
  detail?: string;
}

export interface AnalyzeInput<Prepared = unknown> {
  /** Missing when the visitor gave no photo. */
  scan?: Scan;
  options: Options;
  /** What the tool's `src/prepare.ts` gave for this photo. Since contract 1.2. */
  prepared?: Prepared;
}

/** The visitor's photo: upright, scaled down and without metadata, the same size as the Scan. */
export interface PhotoView {
  /** A `blob:` address. */
  url: string;
  /** The file at that address, since contract 1.1. */
  blob?: Blob;
  width: number;
  height: number;
}

export interface ExtrasProps {
  report: Report;
  options: Options;
  scan?: Scan;
  /** As `analyze` got it. Since contract 1.2. */
  prepared?: unknown;
  /** Missing while the visitor hides the photo. */
  photo?: PhotoView;
  /** Runs `analyze` again with these options changed. It costs no scan. */
  revise(options: Options): void;
}

export interface Tool {
  /** The tool's route, built around the uploader. The shell draws the title above it. */
  Page: ComponentType;
  /** Must be pure: it runs again whenever the visitor moves a guide or answers a question. */
  analyze(input: AnalyzeInput): Analysis | Refusal;
  /** The tool's reasons for a retake, the most pressing first. */
  check?(scan: Scan): Finding[];
  /** A step that the visitor takes before the advice, on the results page and in the consultation. Since contract 1.2. */
  Lead?: ComponentType<ExtrasProps>;
  /** The tool's own panel on the results page. */
  Extras?: ComponentType<ExtrasProps>;
  /**
   * Options that mean the same in every tool that names them here, such as `hairline`. What the visitor sets or
   * clears in one reaches the others' results on that photo. Since contract 1.2.
   */
  sharedOptions?: readonly string[];
}

/** A remote's one module default-exports the result of this call. */
export function defineTool(tool: Tool): Tool {
  return tool;
}

export function isRefusal(outcome: Analysis | Refusal): outcome is Refusal {
  return 'refusal' in outcome;
}
