import { placeAt, type MakeupInterest } from '@faceaura/measure';
import type { AdviceGroup, Look } from '@faceaura/tool-sdk';

export type Verdict = 'narrower' | 'level' | 'wider';

/** The consultation takes each topic from the tool with the best rank. A tip from one measurement ranks low. */
const TIP = 0.1;

/** What "Try it" paints: a soft band, 14 mm wide, that is pinned to three points of the face. */
function blush(strength: number): Look {
  const band = [placeAt('rightUnderEye', -8, 4), placeAt('noseBridge', 0, 4), placeAt('leftUnderEye', 8, 4)];
  return {
    slot: 'cheeks',
    strength,
    layers: [{ curves: [band], width: 14, softness: 6, colour: '#d9604f', opacity: 0.5, blend: 'multiply' }],
  };
}

/** Titles and reasons are keys of the text files. A group's `topic` is its place in the consultation. */
export function adviceFor(verdict: Verdict, makeup?: MakeupInterest): AdviceGroup[] {
  const bridge = { title: `bridge.${verdict}.title`, reason: `bridge.${verdict}.reason`, rank: TIP };
  const glow = { title: 'blush.title', reason: 'blush.reason', rank: TIP, look: blush(makeup === 'full' ? 0.8 : 0.5) };
  return [
    { id: 'glasses', topic: 'glasses', items: [bridge] },
    { id: 'makeup', items: makeup === 'none' ? [] : [glow] },
  ];
}
