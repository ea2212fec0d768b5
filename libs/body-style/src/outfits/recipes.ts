import type { Options } from '@faceaura/tool-sdk';
import { garmentsFor } from '../advice/wardrobe';
import type { Fabric } from '../plates/cloth';
import type { GarmentId } from '../plates/garments';
import type { BodyShape, Scheme } from '../shape/shape-rules';
import { clashOf } from './colour-fit';

export const OCCASIONS = ['everyday', 'work', 'celebration'] as const;
export type Occasion = (typeof OCCASIONS)[number];

const IVORY = '#f3ecdc';
const INDIGO = '#34496e';
const NAVY = '#28344d';
const RUST = '#b0573a';
const SAGE = '#8b9a7b';
const CAMEL = '#bf9a68';
const CHARCOAL = '#46464b';
const TAN = '#6b4630';
const WINE = '#7c2136';
const EMERALD = '#17594b';
const MUSTARD = '#cf9c3a';
const ROSE = '#dc9c96';
const SKY = '#c3d3e2';

/** The cuts that can fill one place in an outfit. The first that the shape's wardrobe has is worn, or else the last. */
type Slot = readonly [cuts: readonly GarmentId[], colour: string, accent: string, print?: Fabric['print']];

const SARI = ['pleated-sari', 'front-pallu-sari', 'open-sari'] as const;
const BLAZER = ['structured-blazer', 'soft-blazer'] as const;
const SUIT_TROUSERS = ['pleated', 'straight-leg'] as const;

/** Each outfit from the skin outwards. Its id names `outfit.<id>.name` and `.finish`. */
// prettier-ignore
const OUTFITS: Record<Scheme, Record<Occasion, Record<string, readonly Slot[]>>> = {
  women: {
    everyday: {
      separates: [[['bootcut', 'tapered', 'wide-leg', 'straight-leg'], INDIGO, TAN], [['boat-neck', 'v-neck', 'wrap-top', 'puff-sleeve'], IVORY, RUST]],
      kurti: [[['patiala', 'palazzo', 'churidar'], IVORY, RUST], [['long-kurti'], INDIGO, RUST, 'block']],
      'day-dress': [[['wrap-dress', 'fit-and-flare', 'empire-dress', 'shift-dress'], SAGE, IVORY]],
    },
    work: {
      tailoring: [
        [['wide-leg', 'tapered', 'straight-leg'], CHARCOAL, TAN],
        [['wrap-top', 'boat-neck', 'v-neck', 'puff-sleeve'], IVORY, SKY],
        [[...BLAZER, 'cropped-jacket', 'long-jacket'], CAMEL, IVORY],
      ],
      'cotton-sari': [[SARI, '#e6dcc4', INDIGO]],
      blouse: [[['straight-leg', 'tapered', 'wide-leg'], NAVY, TAN], [['peplum', 'empire-top', 'puff-sleeve'], ROSE, IVORY]],
    },
    celebration: {
      'silk-sari': [[SARI, EMERALD, WINE, 'buti']],
      lehenga: [[['lehenga'], WINE, ROSE, 'buti']],
      anarkali: [[['churidar'], WINE, WINE], [['anarkali'], MUSTARD, WINE]],
      'evening-dress': [[['fit-and-flare', 'wrap-dress', 'shift-dress', 'empire-dress'], NAVY, CAMEL]],
    },
  },
  men: {
    everyday: {
      weekend: [[['tapered', 'straight-leg'], CAMEL, TAN], [['camp-shirt', 'chest-stripe', 'polo', 'v-neck'], NAVY, IVORY]],
      'short-kurta': [[['straight-leg'], INDIGO, TAN], [['short-kurta'], SAGE, SAGE, 'stripes']],
      'long-kurta': [[['patiala', 'churidar', 'straight-leg'], IVORY, IVORY], [['pathani', 'kurta'], RUST, RUST]],
    },
    work: {
      suit: [[SUIT_TROUSERS, NAVY, TAN], [['fitted-shirt'], '#fbfaf6', SKY], [BLAZER, NAVY, IVORY]],
      shirtsleeves: [[['tapered', ...SUIT_TROUSERS], CHARCOAL, TAN], [['fitted-shirt', 'polo', 'camp-shirt'], SKY, NAVY]],
      nehru: [[['straight-leg'], CAMEL, TAN], [['short-kurta'], IVORY, IVORY], [['nehru-jacket'], INDIGO, RUST]],
    },
    celebration: {
      sherwani: [[['churidar'], WINE, WINE], [['sherwani', 'open-sherwani'], IVORY, WINE, 'brocade']],
      'festive-kurta': [[['churidar'], IVORY, IVORY], [['kurta'], MUSTARD, MUSTARD], [['nehru-jacket'], EMERALD, ROSE, 'buti']],
      bandhgala: [[SUIT_TROUSERS, IVORY, TAN], [['bandhgala'], NAVY, WINE]],
      'evening-suit': [[SUIT_TROUSERS, '#2b292c', '#2b292c'], [['fitted-shirt'], '#fbfaf6', SKY], [BLAZER, WINE, IVORY]],
    },
  },
};

export interface Recipe {
  id: string;
  /** From the skin outwards. A garment that `suitsShape` is in the shape's own wardrobe. */
  worn: { id: GarmentId; fabric: Fabric; suitsShape: boolean }[];
}

/** An occasion's outfits in this shape's cuts. Those that suit the palette in `options` come first. */
export function recipesFor(shape: BodyShape, scheme: Scheme, occasion: Occasion, options: Options): Recipe[] {
  const wardrobe: readonly string[] = garmentsFor(shape, scheme);
  const clash = ({ worn }: Recipe): number =>
    clashOf(
      worn.map(({ fabric }) => fabric.colour),
      options,
    );
  return Object.entries(OUTFITS[scheme][occasion])
    .map(([id, slots]) => ({
      id,
      worn: slots.map(([cuts, colour, accent, print]) => {
        const cut = cuts.find((each) => wardrobe.includes(each));
        return { id: cut ?? cuts[cuts.length - 1], fabric: { colour, accent, print }, suitsShape: Boolean(cut) };
      }),
    }))
    .sort((a, b) => clash(a) - clash(b));
}
