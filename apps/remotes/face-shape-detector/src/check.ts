import { checkCover, checkFace, mostPressingFirst } from '@faceaura/measure';
import type { Finding, Scan } from '@faceaura/tool-sdk';

/** What covers the mouth usually covers the jaw too, but the face's outline may still show. */
export function check(scan: Scan): Finding[] {
  return mostPressingFirst([...checkFace(scan), ...checkCover(scan, { mouth: 'warn' })]);
}
