import { faceFrame, lookSpace, type Colour, type DepthPoint } from '@faceaura/measure';
import type { Advice, AdviceGroup, Look, Stroke, Swatch } from '@faceaura/tool-sdk';
import { capeAt } from './cape';
import { differenceFrom } from './cielab';
import { COLOURS, type ColourId } from './colours';
import type { Contrast, Palette } from './palettes';

const TOP = 'M39 16 20 23 8 44l14 8 6-9v43h44V43l6 9 14-8-12-21-19-7q-11 13-22 0Z';
const JACKET = 'M39 16 20 23 9 78l12 2 7-35v43h15l2-38ZM61 16l19 7 11 55-12 2-7-35v43H57l-2-38Z';
/** Of a row's four colours, from the nearest to the skin to the furthest. */
const BOLDNESS: Record<Contrast, number> = { low: 1, medium: 2, high: 3 };

const garment = (path: string, id: ColourId): Stroke[] => [{ path, tone: 'solid', colour: COLOURS[id] }, { path }];
const swatch = (id: ColourId): Swatch => ({ colour: COLOURS[id], name: `colour.${id}` });

function drape(mesh: readonly DepthPoint[], id: ColourId): Look {
  const frame = faceFrame(mesh);
  const [[x, y], [left], [right]] = (['chin', 'leftCheekbone', 'rightCheekbone'] as const).map((name) =>
    lookSpace(frame).place(frame.point(name)),
  );
  const { cloth, folds } = capeAt({ x, y }, left - right);
  const hung = { depth: 40, behind: 'face' } as const;
  return {
    view: 'head',
    layers: [
      { ...hung, paths: [cloth], colour: COLOURS[id] },
      { ...hung, paths: [folds], colour: '#000000', opacity: 0.16, width: 4, softness: 2.5 },
    ],
  };
}

interface Wearer {
  mesh: readonly DepthPoint[];
  skin: Colour;
  contrast: Contrast;
  /** Without an undertone, the palette is that depth's neutral one, and is given no season. */
  hasSeason: boolean;
}

export function adviceFor(palette: Palette, { mesh, skin, contrast, hasSeason }: Wearer): AdviceGroup[] {
  const { season, colours, neutrals, metals } = palette;
  const difference = (id: ColourId): number => differenceFrom(skin, COLOURS[id]);
  const [red, , green, blue] = colours.map(
    (row) => row.toSorted((a, b) => difference(a) - difference(b))[BOLDNESS[contrast]],
  );
  const pairs: Record<Contrast, [ColourId, ColourId]> = {
    low: [colours[2][1], colours[2][2]],
    medium: [blue, neutrals[2]],
    high: [neutrals[0], neutrals[neutrals.length - 1]],
  };
  const piece = (id: string, rank: number): Advice => ({
    title: `piece.${id}.title`,
    reason: `piece.${id}.reason`,
    rank,
  });

  const whole: Advice[] = [
    {
      ...piece('colours', 0.9),
      ...(hasSeason ? { detail: `verdict.${season}.name` } : { reason: 'piece.colours.anyUndertone' }),
      swatches: colours.flat().map(swatch),
    },
    { ...piece('neutrals', 0.85), swatches: neutrals.map(swatch) },
    { ...piece('metals', 0.8), swatches: metals.map((id) => ({ ...swatch(id), isMetal: true })) },
  ];
  const first = Object.entries({ red, green, blue }).map(([family, id]) => ({
    title: `colour.${id}`,
    reason: `piece.first.${family}`,
    rank: 0.7,
    illustration: garment(TOP, id),
    look: drape(mesh, id),
  }));
  const [under, over] = pairs[contrast];
  const combined = {
    ...piece(`combine.${contrast}`, 0.6),
    illustration: [...garment('M39 16q11 13 22 0l6 70H33Z', under), ...garment(JACKET, over)],
  };
  return Object.entries({ palette: whole, first, combine: [combined] }).map(([id, items]) => ({
    id,
    topic: 'colour',
    items,
  }));
}
