import { USUAL_PUPIL_DISTANCE, type Glasses } from '@faceaura/measure';
import type { FlatLayer, Look, LookLayer, Place } from '@faceaura/tool-sdk';
import { COLOURS, type Colour, type Finish } from './colours';
import { DESIGNS } from './designs';
import { frameParts, type FrameParts } from './frame-parts';
import type { FrameSize } from './frame-sizes';

/** In millimetres. Without a pupil distance, the mirror takes the usual one. */
export interface Wearer {
  pupilDistance?: number;
  faceWidth: number;
}

export interface Pair {
  frame: Glasses;
  colour: Colour;
  size: FrameSize;
  isTinted?: boolean;
  showsCentres?: boolean;
}

/** In mm behind the eyes, where an arm passes into the hair. */
const EAR = 62;
const GLINT = ['04', '18', '04', '00', '00', '04', '12', '04', '00', '00'].map((alpha) => `#ffffff${alpha}`);

function arms({ hinge }: FrameParts, { shades, flecks, opacity }: Finish, faceWidth: number): LookLayer[] {
  const colour = flecks ?? shades[1];
  return [-1, 1].map((side) => {
    const from: Place = [Math.round(side * hinge.x), Math.round(hinge.y), 0];
    const to: Place = [Math.round(side * Math.max(hinge.x, faceWidth / 2 + 3)), Math.round(hinge.y) - 1, EAR];
    const gradient = { from, to, colours: [colour, colour, `${colour}00`] };
    return {
      curves: [[from, to]],
      width: Math.ceil(hinge.thickness * 8) / 10,
      colour,
      gradient,
      opacity,
      behind: 'far-side',
    };
  });
}

function lenses({ lens, nosePad }: FrameParts, { width }: FrameSize, isTinted?: boolean): FlatLayer[] {
  const [top, bottom] = isTinted ? ['#14170fe6', '#33352a9e'] : ['#dcebf50d', '#ffffff0a'];
  const pair = { paths: [lens], isMirrored: true };
  const pads = nosePad && { paths: [`M${nosePad.x.toFixed(1)} ${nosePad.y.toFixed(1)}m-.8-3 1.6 6`], isMirrored: true };
  return [
    ...(pads ? [{ ...pads, width: 2.8, colour: '#d8d0c640' }] : []),
    { ...pair, colour: top, gradient: { from: [0, -18, 0], to: [0, 24, 0], colours: [bottom] } },
    { ...pair, colour: '#ffffff08', gradient: { from: [-width / 2, -14, 0], to: [width / 2, 14, 0], colours: GLINT } },
    { ...pair, colour: '#3d3a3655', width: 0.6 },
    { ...pair, colour: '#ffffff70', width: 0.3 },
  ];
}

function moulded({ shades: [colour, ...colours], flecks, opacity }: Finish): Omit<FlatLayer, 'paths'> {
  const gradient: FlatLayer['gradient'] = { from: [0, -20, 0], to: [0, 24, 0], colours };
  return { colour, gradient, flecks, opacity, isMirrored: true, isBevelled: true, shadow: opacity ? 0.2 : 0.34 };
}

/** The pair at its true size, in the plane of the eyes. */
export function glassesLook({
  frame,
  colour,
  size,
  isTinted,
  showsCentres,
  pupilDistance,
  faceWidth,
}: Pair & Wearer): Look {
  const design = DESIGNS[frame];
  const finish: Finish = COLOURS[colour];
  const parts = frameParts(design, size);
  const { plastic, wires, rivets } = parts;
  const metal = COLOURS[finish.metal];
  const dots = rivets.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h.1`).join('');
  const centre = `M${(pupilDistance ?? USUAL_PUPIL_DISTANCE) / 2 - 4} 0h8m-4-4v8`;
  return {
    pupilDistance,
    layers: [
      ...arms(parts, finish, faceWidth),
      ...lenses(parts, size, isTinted),
      ...wires.map(({ path, width }) => ({
        ...moulded(design.build === 'brow' ? metal : finish),
        paths: [path],
        width,
      })),
      ...(plastic.length > 0 ? [{ ...moulded(finish), paths: plastic }] : []),
      ...(dots
        ? [{ paths: [dots], isMirrored: true, colour: metal.shades[2], width: plastic.length > 0 ? 1.2 : 2.2 }]
        : []),
      ...(showsCentres ? [{ paths: [centre], isMirrored: true, colour: '#ffffff', width: 0.5 }] : []),
    ],
  };
}
