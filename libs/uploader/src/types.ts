import type { Box, Options } from '@faceaura/contract';
import type { Failure, ScanFlow } from '@faceaura/scan-flow';
import type { Allowance, Finding, Look, PhotoView, Scan, Stroke } from '@faceaura/tool-sdk';
import type { ComponentType, ReactNode } from 'react';

export type Subject = 'face' | 'body';

/** Why a download failed, where the visitor can do something about it. After an upgrade only a reload helps. */
export type FailureCause = 'offline' | 'updated';

export type ScanFault = Failure['fault'] | FailureCause;

/** The tool's own text for a key, if it has one. */
export type ToolText = (key: string) => string | undefined;

/** A link to a path of the site, in the visitor's language. */
export type SiteLink = ComponentType<{ to: string; className?: string; children: ReactNode }>;

/** What one frame of the camera shows. Positions are in shares of the frame's width and height, unmirrored. */
export interface Sighting {
  /** Faults of framing and those of the tool's `check`, the most pressing first. */
  findings: Finding[];
  /** Missing when nobody was found. */
  person?: { outline: { x: number; y: number }[]; box: Box };
}

/** What the host gives an uploader or a form. Tools never see it, so it is no part of the contract. */
export interface HostProps {
  flow: ScanFlow;
  allowance: Allowance;
  hasConsent: boolean;
  onConsent(): void;
  toolText: ToolText;
  findCause(): Promise<FailureCause | undefined>;
  Link: SiteLink;
  /** Links that reopen today's results; missing when there are none. */
  todaysResults?: ReactNode;
}

export interface UploaderProps {
  /** Picks the tips, the notice and the drawing. */
  subject: 'face' | 'body';
  /** Passed to `analyze`. */
  options?: Options;
  /** The tool's own photo tips, translated. They follow the common ones. */
  tips?: readonly string[];
  /** Runs before each scan. Returning false holds the photo while the tool shows what is wrong with its fields. */
  validate?(): boolean;
  /** The tool's own fields, drawn above the drop zone. */
  children?: ReactNode;
}

export interface ScanGateProps {
  /** A form that calls `useHost().runScan({ options })`. The call waits for consent if none is given yet. */
  children: ReactNode;
}

export interface MirrorProps {
  /** Painted in order. Keep their layers the same objects between renders, and they are not drawn anew. */
  looks: readonly Look[];
  /** It must hold the mesh. */
  scan: Scan;
  photo?: PhotoView;
  /** Stands in for a hidden photo, in its pixels. */
  outline?: readonly Stroke[];
  /** What the picture shows. */
  label: string;
  /** The picture alone, with no buttons for the bare face and the live camera, so that it may stand inside a button. */
  isStill?: boolean;
}
