import en from '../../texts/en.json' with { type: 'json' };
import { analyzeTape } from '../tape/analyze-tape';
import { dressFigure } from '../plates/figure';
import { GARMENTS } from '../plates/garments';
import { SCHEMES, shapesOf } from '../shape/shape-rules';
import { outfitsFor } from './outfits';
import { OCCASIONS } from './recipes';

const CASES = SCHEMES.flatMap((scheme) => shapesOf(scheme).map((shape) => [scheme, shape]));
const allFor = (scheme, shape) => OCCASIONS.flatMap((occasion) => outfitsFor(shape, scheme, occasion));
const garmentsOf = (outfits) => outfits.flatMap(({ garments }) => garments.map(({ id }) => id));

test.each(CASES)(
  '%s, %s: a celebration has Indian dress, and every occasion has cuts for the shape',
  (scheme, shape) => {
    expect(garmentsOf(outfitsFor(shape, scheme, 'celebration')).join()).toMatch(
      scheme === 'women' ? /sari.*lehenga/ : /sherwani.*kurta/,
    );
    for (const occasion of OCCASIONS) {
      const suiting = outfitsFor(shape, scheme, occasion).filter(({ garments }) =>
        garments.some((each) => each.suitsShape),
      );
      expect(suiting.length).toBeGreaterThanOrEqual(2);
    }
  },
);

test('every outfit is worded, and every garment that is drawn is worn', () => {
  const outfits = CASES.flatMap(([scheme, shape]) => allFor(scheme, shape));
  expect(new Set(outfits.map(({ id }) => id))).toEqual(new Set(Object.keys(en.outfit)));
  expect(new Set(garmentsOf(outfits))).toEqual(new Set(Object.keys(GARMENTS)));
  expect(Object.keys(en.garment)).toEqual(expect.arrayContaining(Object.keys(GARMENTS)));
});

test.each([
  { chest: 55, waist: 45, hip: 55 },
  { chest: 220, waist: 220, hip: 230 },
])('a figure of %j stays on its plate', (girths) => {
  for (const [scheme, shape] of CASES) {
    const paths = allFor(scheme, shape).flatMap(({ pieces }) =>
      dressFigure(pieces, girths, scheme).map(({ path }) => path),
    );
    const numbers = paths
      .join('')
      .split(/[MLQCZ ]+/)
      .filter(Boolean)
      .map(Number);
    expect(
      numbers.filter((number, index) => !(index % 2 ? number > -4 && number < 256 : Math.abs(number) < 66)),
    ).toEqual([]);
  }
});

test('a palette orders the outfits, and puts the best for each occasion before the single garments', () => {
  const body = { scheme: 'men', chestCm: 100, waistCm: 84, hipCm: 98 };
  const first = (palette) => analyzeTape({ ...body, ...palette }).recommendations[0];
  expect(first({}).id).toBe('tops');
  expect(first({ undertone: 'warm' }).items.map(({ title }) => title)).toContain('outfit.long-kurta.name');
  expect(first({ undertone: 'cool' }).items.map(({ title }) => title)).toContain('outfit.weekend.name');
  expect(outfitsFor('rectangle', 'women', 'celebration', { undertone: 'warm' })[0].id).toBe('anarkali');
});
