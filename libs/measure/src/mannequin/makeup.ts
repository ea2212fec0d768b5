import type { Ink } from '../ink';
import { drawHead, type HeadShape } from './head';
import { ink, oval, pair, whole } from './pen';

function zone(tone: Ink['tone'], path: string): Ink[] {
  return [ink(tone, path), ink(tone === 'shade' ? 'faint' : 'accent', path)];
}

/** Beige marks shadow, and gold marks colour or light. */
const PLACEMENTS = {
  contourHollows: zone('shade', pair('M76 53Q72 65 61 67Q69 61 76 53Z')),
  contourSides: zone('shade', pair('M68 23Q76 30 76 42Q69 34 68 23ZM77 51Q77 68 64 75Q70 64 77 51Z')),
  contourJaw: zone('shade', pair('M76 59C76 75 72 77 61 82Q70 72 76 59Z')),
  contourEnds: zone('shade', 'M31 22Q50 6 69 22Q50 26 31 22ZM37 83Q50 80 63 83Q50 95 37 83Z'),
  contourTemples: zone('shade', pair('M61 16C74 17 77 26 76 39Q71 25 61 16Z')),
  lightCentre: zone('tint', oval(50, 26, 12, 5) + oval(50, 81, 5, 3)),
  blushLifted: zone('tint', pair('M60 60C61 54 70 53 76 49 74 58 64 64 60 60Z')),
  blushApples: zone('tint', pair(oval(65, 59, 6, 5))),
  blushLevel: zone('tint', pair(oval(66, 58, 9, 3.5))),
  liftBrow: [ink('accent', 'M54 35Q64 29 73 37M64 28L64 22M61.5 24.5L64 22 66.5 24.5')],
  closeBrows: zone('tint', pair('M52 38.5L56 37 56 40 52 41Z')),
  longBrows: zone('tint', pair('M68 35.5Q73 37 76 42Q72 39 68 38Z')),
  oneLiner: zone('tint', 'M57 46Q64 48 73 42Q66 54 57 46Z'),
  outerShadow: zone('tint', pair('M64 47Q67 42 74 41Q72 48 64 47Z')),
  innerShadow: zone('tint', pair('M54 44Q57 40 62 42Q58 44 57 48Z')),
  liftLip: [ink('accent', 'M52 66.5Q57 66.5 61 69M64 72L64 65M61.8 67.2L64 65 66.2 67.2')],
  fullLip: zone('tint', whole('M50 68C54 65 56 68 60 70.5 57 76 54 77 50 77')),
};

export type Makeup = keyof typeof PLACEMENTS;

export function drawMakeup(shape: HeadShape, id: Makeup): Ink[] {
  return drawHead(shape, PLACEMENTS[id]);
}
