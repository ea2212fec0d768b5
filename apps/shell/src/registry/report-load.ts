import type { LoadReport, Release } from '@faceaura/api-schema';
import { mayTrack, postCount } from '../analytics/post-count';

const LONGEST_MS = 120_000;

/** Tells the platform whether a release loaded, which is how a failing canary gets withdrawn. */
export function reportLoad({ id, hash }: Release, loaded: boolean, milliseconds: number): void {
  const report: LoadReport = { tool: id, hash, loaded, milliseconds: Math.min(Math.round(milliseconds), LONGEST_MS) };
  if (mayTrack()) void postCount('/api/registry/loads', report);
}
