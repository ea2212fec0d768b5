import { checkCover, checkFace, mostPressingFirst, type FaceLimits } from '@faceaura/measure';
import type { Finding, Scan } from '@faceaura/tool-sdk';

/** An expression survives a turn that would spoil a proportion. A nod does not: it bends the line of the mouth. */
const LIMITS: Partial<FaceLimits> = { mostTurn: { warn: 18, refuse: 35 }, mostCutOff: { warn: 0.06, refuse: 0.12 } };

/** Without the mouth there is no expression to read. Dark glasses still leave a smile. */
export function check(scan: Scan): Finding[] {
  return mostPressingFirst([...checkFace(scan, LIMITS), ...checkCover(scan, { mouth: 'refuse', eyes: 'warn' })]);
}
