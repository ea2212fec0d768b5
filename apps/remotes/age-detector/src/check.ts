import { checkCover, checkFace, mostPressingFirst, type FaceLimits } from '@faceaura/measure';
import type { Finding, Scan } from '@faceaura/tool-sdk';

/**
 * The network sees 112 px and was fitted on FairFace's turned, tightly cropped faces, so it takes more than
 * geometry does. Blur hides the texture of the skin, so that limit stays as it is.
 */
const LIMITS: Partial<FaceLimits> = {
  leastWidth: { warn: 90, refuse: 56 },
  mostCutOff: { warn: 0.08, refuse: 0.16 },
  mostTurn: { warn: 20, refuse: 44 },
  mostTilt: { warn: 22, refuse: 40 },
};

export function check(scan: Scan): Finding[] {
  return mostPressingFirst([...checkFace(scan, LIMITS), ...checkCover(scan, { eyes: 'warn', mouth: 'warn' })]);
}
