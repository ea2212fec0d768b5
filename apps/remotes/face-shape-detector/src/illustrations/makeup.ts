import type { Stroke } from '@faceaura/tool-sdk';
import type { Shape } from '../shapes';
import { closeUp } from './head';
import { ink, oval, pair } from './pen';

function zone(tone: Stroke['tone'], path: string): Stroke[] {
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
};

export type Makeup = keyof typeof PLACEMENTS;

export function drawMakeup(shape: Shape, id: Makeup): Stroke[] {
  return closeUp(shape, PLACEMENTS[id]);
}
