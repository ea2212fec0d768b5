import type { Finding, Scan } from '@faceaura/contract';
import type { FlowTool } from './types';

/** For a look ahead at what a tool will say. A `check` that throws does so again when the tool is run, and fails then. */
export function findingsOf(check: FlowTool['check'], scan: Scan): Finding[] {
  try {
    return check?.(scan) ?? [];
  } catch {
    return [];
  }
}
