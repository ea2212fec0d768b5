import { checkCover, checkFace, mostPressingFirst, type FaceLimits } from '@faceaura/measure';
import type { Finding, Scan } from '@faceaura/tool-sdk';

/** The layer was fitted on FairFace's small, soft and turned faces, and a poor photo tends to `uncertain` by itself. */
const LIMITS: Partial<FaceLimits> = {
  mostTurn: { warn: 25, refuse: 44 },
  mostTilt: { warn: 25, refuse: 40 },
  leastSharpness: { warn: 0.22, refuse: 0.18 },
  leastWidth: { warn: 80, refuse: 56 },
  mostCutOff: { warn: 0.08, refuse: 0.16 },
};

export function check(scan: Scan): Finding[] {
  return mostPressingFirst([...checkFace(scan, LIMITS), ...checkCover(scan, { eyes: 'warn', mouth: 'warn' })]);
}
