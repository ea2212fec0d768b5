import {
  above,
  checkCover,
  checkFace,
  distance,
  faceFrame,
  mostPressingFirst,
  smileOf,
  type FaceFrame,
  type Limit,
} from '@faceaura/measure';
import type { Finding, Scan } from '@faceaura/tool-sdk';
import fitted from '../accuracy/fitted.json' with { type: 'json' };

/** The gap between the lips, in mouth widths. The London Set's resting mouths stay under 0.025. */
const GAP: Limit = { warn: 0.05, refuse: 0.09 };

function checkExpression(frame: FaceFrame): Finding[] {
  const { point } = frame;
  const gap =
    distance(point('upperLipBottom'), point('lowerLipTop')) /
    distance(point('rightMouthCorner'), point('leftMouthCorner'));
  return [...above('broad-smile', smileOf(frame), fitted.smile), ...above('mouth-open', gap, GAP)];
}

export function check(scan: Scan): Finding[] {
  const mesh = scan.face?.mesh;
  return mostPressingFirst([
    ...checkFace(scan),
    ...checkCover(scan, { mouth: 'refuse' }),
    ...(mesh ? checkExpression(faceFrame(mesh)) : []),
  ]);
}
