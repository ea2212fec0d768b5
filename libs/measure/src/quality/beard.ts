import type { Patch } from '@faceaura/contract';
import type { FaceFrame } from '../face/face-frame';
import { SIDES } from '../face/landmarks';
import { onceForEach } from '../once-for-each';
import { between } from '../point';
import { colourNear, jawCues, lightAgainst, skinOf } from './outline-cues';

/** The jaw, chin and upper lip must all be this much darker than the skin. None of 200 women's photos reached `seen`. */
const SHADE = { seen: -0.35, possible: -0.27 };

/** Whether a beard makes the lower edge of the face. It finds only beards that are darker than the skin. */
export const beardOf = onceForEach((patch: Patch, frame: FaceFrame): 'seen' | 'possible' | 'none' => {
  const { point } = frame;
  const moustache = SIDES.map((side) => {
    const peak = point(`${side}LipPeak`);
    const { x, y } = between(peak, point(`${side}MouthCorner`), 0.45);
    return { ...peak, x, y: y - 0.04 };
  });
  const parts = [colourNear(patch, frame, moustache, 0.018), colourNear(patch, frame, [point('chinCentre')], 0.035)];
  const skin = skinOf(patch, frame);
  const shade = Math.max(...parts.map((colour) => lightAgainst(colour, skin)));
  if (!(shade < SHADE.possible)) return 'none';
  const lightest = Math.max(shade, jawCues(patch, frame).light);
  if (lightest < SHADE.seen) return 'seen';
  return lightest < SHADE.possible ? 'possible' : 'none';
});

/** The shared option `outline`, `beard` or `jaw`, outranks what the photo suggests. */
export function isBeardOutline(patch: Patch, frame: FaceFrame, option: unknown): boolean {
  return option === 'beard' || (option !== 'jaw' && beardOf(patch, frame) === 'seen');
}

export function beardWarnings(isBeard: boolean): string[] {
  return isBeard ? ['beard-outline'] : [];
}
