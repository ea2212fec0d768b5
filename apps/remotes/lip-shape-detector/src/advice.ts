import type { MakeupInterest } from '@faceaura/measure';
import type { Advice, AdviceGroup, Options } from '@faceaura/tool-sdk';
import { drawLips, type Picture } from './illustration';
import { wear, type Lips } from './look';
import { SHADES, shadesFor, type ShadeName } from './shades';
import type { Shape, Traits } from './traits';

const LINER: Record<Shape | Traits['balance'] | Traits['corners'], Picture> = {
  balanced: { pencil: { on: 'edge' } },
  full: { stain: true },
  slim: { pencil: { on: 'centre', outside: 2.5 } },
  wide: { pencil: { on: 'centre' } },
  compact: { pencil: { on: 'corners', outside: 2 } },
  heart: { pencil: { on: 'bow' } },
  lowerLed: { form: { upper: 9, lower: 20 }, pencil: { on: 'upper', outside: 2.5 } },
  classic: { form: { upper: 12, lower: 18 }, pencil: { on: 'edge' } },
  even: { form: { upper: 15, lower: 15 }, pencil: { on: 'lower', outside: 2.5 } },
  dipped: { form: { lift: -3 }, pencil: { on: 'centre' } },
  level: { pencil: { on: 'corners' } },
  lifted: { form: { lift: 3.5 }, pencil: { on: 'lower' } },
};

/** The shades that each shape's idea speaks of. The visitor's palette picks among them. */
const COLOURS: Record<Shape, ShadeName[]> = {
  balanced: ['trueRed', 'cherry', 'poppy'],
  full: ['berry', 'wine', 'cocoa', 'plum', 'brick'],
  slim: ['rosewood', 'rose', 'peach', 'caramel'],
  wide: ['cherry', 'fuchsia', 'poppy', 'wine'],
  compact: ['coral', 'clearPink', 'fuchsia', 'poppy'],
  heart: ['berry', 'cherry', 'brick'],
};
/** A pencil shows best with a quiet shade. */
const QUIET: ShadeName[] = ['rosewood', 'caramel', 'mauve', 'rose'];

const FINISH: Record<Traits['fullness'] | Traits['bow'], Picture> = {
  slim: { shine: 'both' },
  medium: { shine: 'lower' },
  full: {},
  soft: { form: { bow: 1 }, pencil: { on: 'bow', outside: 1 } },
  gentle: { form: { bow: 3 }, shine: 'bow' },
  defined: { form: { bow: 5.5 } },
};

const MOUSTACHE: Record<Traits['fullness'], Picture> = {
  slim: { moustache: [3, 7] },
  medium: { moustache: [0.5, 10] },
  full: { moustache: [-1.5, 13] },
};

/** The best three are the colour for the shape, the best other shade, and a line. */
const RANKS: Record<string, number[]> = {
  colour: [0.9, 0.8, 0.6],
  shades: [0.88, 0.75, 0.72],
  liner: [0.85, 0.7, 0.5],
  bare: [0.65, 0.1],
};

/** The groups for someone who wears little makeup or none. */
const GROUPS_FOR: Partial<Record<MakeupInterest, string[]>> = { none: ['bare'], light: ['colour', 'shades', 'bare'] };

interface Wearer {
  lips: Lips;
  makeup?: MakeupInterest;
  palette: Options;
}

/** Each idea answers one finding. Only the visitor's answer narrows them, and their palette orders the shades. */
export function recommend(
  shape: Shape,
  { fullness, balance, bow, corners }: Traits,
  { lips, makeup = 'full', palette }: Wearer,
): AdviceGroup[] {
  function advise(key: string, technique: Picture, shade?: ShadeName): Advice {
    const worn = { ...technique, colour: shade && SHADES[shade].colour };
    return {
      title: `${key}.title`,
      reason: `${key}.reason`,
      illustration: drawLips(shape, worn),
      look: wear(lips, worn),
    };
  }
  const idea = (topic: string, technique: Picture, shade?: ShadeName): Advice =>
    advise(`idea.${topic}`, technique, shade);
  const [[own], [quiet]] = [COLOURS[shape], QUIET].map((names) => shadesFor(palette, names));

  const groups = [
    {
      id: 'colour',
      items: [
        { ...idea(`colour.${shape}`, { stain: shape === 'heart' }, own), detail: `shade.${own}.title` },
        ...[fullness, bow].map((finding) => idea(`finish.${finding}`, FINISH[finding], own)),
      ],
    },
    {
      id: 'shades',
      items: shadesFor(palette).flatMap((shade) => (shade === own ? [] : advise(`shade.${shade}`, {}, shade))),
    },
    { id: 'liner', items: [shape, balance, corners].map((finding) => idea(`liner.${finding}`, LINER[finding], quiet)) },
    { id: 'bare', items: [idea('balm', { shine: 'lower' }), idea(`moustache.${fullness}`, MOUSTACHE[fullness])] },
  ];
  return groups
    .filter(({ id }) => GROUPS_FOR[makeup]?.includes(id) ?? true)
    .map(({ id, items }) => ({
      id,
      topic: 'lips',
      items: items.map((advice, index) => ({ ...advice, rank: RANKS[id].at(index) })),
    }));
}
