import type { HairCut } from '@faceaura/measure';
import { TEXTURES, type Answers } from './answers';

/** The cut works against that texture. */
const NO = 9;

/** The daily styling that a cut takes in straight, wavy, curly and coily hair: none, a few minutes, or heat and time. */
const EFFORT: Record<HairCut, number[]> = {
  buzz: [0, 0, 0, 0],
  crop: [0, 0, 0, NO],
  quiff: [2, 2, NO, NO],
  sidePart: [1, 1, NO, NO],
  pixie: [1, 1, 1, NO],
  bob: [0, 1, 1, NO],
  fringeBob: [1, 2, NO, NO],
  coils: [NO, NO, 1, 1],
  highCoils: [NO, NO, 0, 0],
  sleek: [0, 2, NO, NO],
  layers: [1, 0, 1, NO],
  waves: [2, 0, NO, NO],
  curtain: [1, 1, 2, NO],
  fringe: [1, 2, NO, NO],
  topKnot: [0, 0, 0, 0],
  braids: [NO, NO, 0, 0],
  longCurls: [NO, NO, 1, 2],
};

/** The cuts that work with the visitor's texture and time. Where none is quick enough, the quickest stay. */
export function suitableCuts(cuts: readonly HairCut[], { texture, upkeep }: Answers): HairCut[] {
  const effort = (cut: HairCut): number =>
    texture ? EFFORT[cut][TEXTURES.indexOf(texture)] : Math.min(...EFFORT[cut]);
  const most = Math.max({ low: 0, medium: 1, high: 2 }[upkeep ?? 'high'], Math.min(...cuts.map(effort)));
  const suitable = cuts.filter((cut) => effort(cut) <= most);
  return upkeep === 'high' ? suitable.sort((a, b) => effort(b) - effort(a)) : suitable;
}
