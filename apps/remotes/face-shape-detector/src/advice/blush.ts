import { markLayers, placeAt, SIDES } from '@faceaura/measure';
import type { Look, Options, Place } from '@faceaura/tool-sdk';

/** An oval on the cheek, in millimetres: its middle outwards and down from the cheek's apple, its two radii, and its slope. */
const PLACINGS: Partial<Record<string, [out: number, down: number, long: number, short: number, rise: number]>> = {
  blushApples: [-1, -1, 16, 13, 0.2],
  blushLifted: [3, -5, 19, 10, 0.6],
  blushLevel: [-1, -3, 20, 10, 0],
};

/** Each is rich enough to show on deep skin without turning ashen, and is worn sheer. */
const COLOURS = { warm: '#d6553f', neutral: '#cc4a52', cool: '#c04068' };

/** Only a blush has a look: contour would redraw the face. */
export function blushLook(style: string, undertone: Options[string]): Look | undefined {
  const placing = PLACINGS[style];
  if (!placing) return undefined;
  const [out, down, long, short, rise] = placing;
  const oval = (size: number): Place[][] =>
    SIDES.map((side) =>
      Array.from({ length: 9 }, (_, step) => {
        const [x, y] = [size * long * Math.cos((step * Math.PI) / 4), size * short * Math.sin((step * Math.PI) / 4)];
        const [across, below] = [
          out + x * Math.cos(rise) + y * Math.sin(rise),
          down - x * Math.sin(rise) + y * Math.cos(rise),
        ];
        return placeAt(`${side}Cheek`, Math.round(side === 'left' ? across : -across), Math.round(below));
      }),
    );
  const colour = undertone === 'warm' || undertone === 'cool' ? COLOURS[undertone] : COLOURS.neutral;
  return {
    slot: 'blush',
    strength: 0.5,
    steps: ['step.blush.place', 'step.blush.blend'],
    layers: [
      { curves: oval(0.6), colour, isWithinFace: true, blend: 'dye', softness: 5, opacity: 0.12, step: 0 },
      { curves: oval(1), colour, isWithinFace: true, blend: 'dye', softness: 6, opacity: 0.33, step: 1 },
      ...markLayers(oval(0.6), 0),
      ...markLayers(oval(1), 1),
    ],
  };
}
