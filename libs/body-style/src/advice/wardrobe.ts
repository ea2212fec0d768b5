import type { AdviceGroup } from '@faceaura/tool-sdk';
import type { BodyShape, Scheme } from '../shape/shape-rules';
import { DRESSES } from '../sketches/dresses';
import { FABRICS } from '../sketches/fabrics';
import { JACKETS } from '../sketches/jackets';
import { TOPS } from '../sketches/tops';
import { TROUSERS } from '../sketches/trousers';

export const SKETCHES = { ...TOPS, ...TROUSERS, ...DRESSES, ...JACKETS, ...FABRICS };

type Wardrobe = readonly [
  tops: (keyof typeof TOPS)[],
  trousers: (keyof typeof TROUSERS)[],
  dresses: (keyof typeof DRESSES)[],
  jackets: (keyof typeof JACKETS)[],
  fabrics: (keyof typeof FABRICS)[],
];

const GROUPS: Record<Scheme, readonly string[]> = {
  women: ['tops', 'trousers', 'dresses', 'jackets', 'fabrics'],
  men: ['tops', 'trousers', 'kurtas', 'jackets', 'fabrics'],
};

/** A garment's reason says what its cut does, and it is listed under the shapes for which that is wanted. */
const WARDROBES: Record<Scheme, Partial<Record<BodyShape, Wardrobe>>> = {
  women: {
    hourglass: [
      ['wrap-top', 'sweetheart-top', 'peplum'],
      ['wide-leg', 'bootcut', 'churidar'],
      ['wrap-dress', 'sheath', 'pleated-sari'],
      ['belted-coat', 'cropped-jacket'],
      ['jersey', 'georgette'],
    ],
    'bottom-hourglass': [
      ['boat-neck', 'wrap-top', 'puff-sleeve'],
      ['bootcut', 'wide-leg', 'palazzo'],
      ['fit-and-flare', 'lehenga', 'pleated-sari'],
      ['cropped-jacket', 'belted-coat'],
      ['georgette', 'block-print'],
    ],
    'top-hourglass': [
      ['wrap-top', 'v-neck', 'peplum'],
      ['wide-leg', 'bootcut', 'sharara'],
      ['wrap-dress', 'lehenga', 'pleated-sari'],
      ['belted-coat', 'soft-blazer'],
      ['jersey', 'georgette'],
    ],
    spoon: [
      ['boat-neck', 'empire-top', 'puff-sleeve'],
      ['straight-leg', 'bootcut', 'palazzo'],
      ['empire-dress', 'anarkali', 'front-pallu-sari'],
      ['structured-blazer', 'long-jacket'],
      ['crisp-cotton', 'block-print'],
    ],
    triangle: [
      ['boat-neck', 'puff-sleeve', 'long-kurti'],
      ['straight-leg', 'bootcut', 'palazzo'],
      ['fit-and-flare', 'anarkali', 'front-pallu-sari'],
      ['structured-blazer', 'cropped-jacket'],
      ['block-print', 'georgette'],
    ],
    'inverted-triangle': [
      ['v-neck', 'peplum', 'long-kurti'],
      ['wide-leg', 'patiala', 'sharara'],
      ['fit-and-flare', 'lehenga', 'pleated-sari'],
      ['soft-blazer', 'long-jacket'],
      ['jersey', 'brocade'],
    ],
    rectangle: [
      ['peplum', 'puff-sleeve', 'long-kurti'],
      ['paperbag', 'tapered', 'patiala'],
      ['shift-dress', 'anarkali', 'open-sari'],
      ['belted-coat', 'double-breasted', 'nehru-jacket'],
      ['brocade', 'tweed'],
    ],
    diamond: [
      ['boat-neck', 'empire-top', 'long-kurti'],
      ['straight-leg', 'bootcut', 'palazzo'],
      ['empire-dress', 'anarkali', 'front-pallu-sari'],
      ['structured-blazer', 'long-jacket'],
      ['crisp-cotton', 'georgette'],
    ],
    oval: [
      ['v-neck', 'empire-top', 'long-kurti'],
      ['straight-leg', 'palazzo', 'churidar'],
      ['shift-dress', 'anarkali', 'open-sari'],
      ['long-jacket', 'soft-blazer'],
      ['georgette', 'fine-stripes'],
    ],
  },
  men: {
    trapezoid: [
      ['fitted-shirt', 'polo', 'short-kurta'],
      ['tapered', 'straight-leg', 'churidar'],
      ['kurta', 'sherwani'],
      ['soft-blazer', 'bandhgala', 'nehru-jacket'],
      ['crisp-cotton', 'tweed'],
    ],
    'inverted-triangle': [
      ['v-neck', 'fitted-shirt', 'short-kurta'],
      ['pleated', 'straight-leg', 'patiala'],
      ['kurta', 'open-sherwani'],
      ['soft-blazer', 'long-jacket'],
      ['jersey', 'fine-stripes'],
    ],
    rectangle: [
      ['chest-stripe', 'polo', 'short-kurta'],
      ['tapered', 'pleated', 'churidar'],
      ['pathani', 'sherwani'],
      ['double-breasted', 'field-jacket', 'nehru-jacket'],
      ['tweed', 'brocade'],
    ],
    triangle: [
      ['chest-stripe', 'polo', 'short-kurta'],
      ['straight-leg', 'pleated'],
      ['pathani', 'sherwani'],
      ['structured-blazer', 'field-jacket', 'bandhgala'],
      ['crisp-cotton', 'block-print'],
    ],
    oval: [
      ['camp-shirt', 'v-neck', 'short-kurta'],
      ['straight-leg', 'pleated'],
      ['kurta', 'open-sherwani'],
      ['structured-blazer', 'long-jacket', 'nehru-jacket'],
      ['fine-stripes', 'crisp-cotton'],
    ],
  },
};

export function garmentsFor(shape: BodyShape, scheme: Scheme): string[] {
  return WARDROBES[scheme][shape]?.flat() ?? [];
}

export function adviceFor(shape: BodyShape, scheme: Scheme): AdviceGroup[] {
  return (WARDROBES[scheme][shape] ?? []).map((garments, index) => ({
    id: GROUPS[scheme][index],
    topic: 'clothes',
    items: garments.map((id, place) => ({
      // The best of each kind of garment comes before the second of any.
      rank: (90 - 20 * place - index) / 100,
      title: `garment.${id}.name`,
      reason: `garment.${id}.why`,
      illustration: SKETCHES[id](),
    })),
  }));
}
