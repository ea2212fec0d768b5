import { meshPoint, placesAlong } from '@faceaura/measure';
import { inAnyFraming, reshape } from '@faceaura/test-support';
import { sampleScan } from '@faceaura/tool-cli';
import type { Analysis, Scan } from '@faceaura/tool-sdk';
import { expect, test } from '@jest/globals';
import texts from '../texts/en.json' with { type: 'json' };
import { recommend } from './advice';
import { analyze } from './analyze';
import { check } from './check';
import { SHADES } from './shades';
import { BANDS, type Shape, type Traits } from './traits';

const sample = sampleScan(['mesh']);
const lips = { top: placesAlong('upperLipOuter'), bottom: placesAlong('lowerLipOuter') };
const middle = meshPoint(sample.face!.mesh!, 'upperLipBottom');
const halfWidth = meshPoint(sample.face!.mesh!, 'leftMouthCorner').x - middle.x;
const analysisOf = (scan: Scan) => analyze({ scan, options: {} }) as Analysis;

/** Scales the mouth about its middle, and curves its corners up by a share of its half-width. */
function withMouth({ width = 1, height = 1, curve = 0 }): Scan {
  return reshape(sample, ['lips', 'upperLipInner', 'lowerLipInner'], ({ x, y }) => ({
    x: middle.x + (x - middle.x) * width,
    y: middle.y + (y - middle.y) * height - (curve * (x - middle.x) ** 2) / halfWidth,
  }));
}

test.each([
  ['full', { width: 1.12, height: 1.5 }],
  ['slim', { width: 1.12, height: 0.5 }],
  ['wide', { width: 1.35, height: 1.1 }],
  ['compact', { width: 0.85, height: 0.7 }],
])('lips made %s are named so, in the verdict and in a trait', (shape, change) => {
  const { verdict, traits } = analysisOf(withMouth(change));
  expect(verdict).toBe(shape);
  expect([traits!.fullness, traits!.width]).toContain(shape);
});

test('the corners follow the curve of the mouth', () => {
  expect([-0.2, -0.05, 0.1].map((curve) => analysisOf(withMouth({ curve })).traits!.corners)).toEqual(BANDS.corners);
});

test('a photo of any size, lean and framing gives the same lip measurements', () => {
  const { metrics } = analysisOf(sample);
  inAnyFraming(sample, (scan) => expect(analysisOf(scan).metrics).toEqual(metrics));
});

const parted = (scan: Scan) =>
  reshape(scan, ['lowerLipInner', 'lowerLipOuter'], ({ x, y }) => ({
    y: y + 0.4 * Math.max(0, halfWidth - Math.abs(x - middle.x)),
  }));

test('a wide resting mouth is no smile, and closed lips are never refused as one', () => {
  expect(check(withMouth({ width: 1.6 }))).toEqual([]);
  expect(check(withMouth({ width: 1.4, curve: 0.35 }))).toEqual([{ code: 'broad-smile', severity: 'warn' }]);
});

test('a slight smile warns, and a broad smile or an open mouth gets a retake', () => {
  expect(check(sample)).toEqual([]);
  expect(check(withMouth({ width: 1.2, curve: 0.22 }))).toEqual([{ code: 'broad-smile', severity: 'warn' }]);
  expect(check(parted(withMouth({ width: 1.4, curve: 0.35 })))[0]).toEqual({ code: 'broad-smile', severity: 'refuse' });
  expect(check(parted(sample))).toContainEqual({ code: 'mouth-open', severity: 'refuse' });
});

test('each shape and trait has ideas that are written and drawn', () => {
  for (const shape of Object.keys(texts.verdict) as Shape[]) {
    for (const band of [0, 1, 2]) {
      const traits = Object.fromEntries(Object.entries(BANDS).map(([trait, names]) => [trait, names[band]])) as Traits;
      for (const { title, reason, illustration } of recommend(shape, traits, { lips, palette: {} }).flatMap(
        ({ items }) => items,
      )) {
        expect(texts).toHaveProperty(title);
        expect(texts).toHaveProperty(reason);
        expect(illustration!.map(({ path }) => path).join()).toMatch(/^M[^N]+$/);
      }
    }
  }
});

test('the answer on makeup narrows the advice, and no answer shows all of it', () => {
  const groups = (makeup?: string) =>
    (analyze({ scan: sample, options: { makeup } }) as Analysis).recommendations.map(({ id }) => id);
  expect(groups()).toEqual(['colour', 'shades', 'liner', 'bare']);
  expect(groups('light')).toEqual(['colour', 'shades', 'bare']);
  expect(groups('none')).toEqual(['bare']);
});

test('a shade is drawn and painted in its own colour, and a true red is red', () => {
  const traits = analysisOf(sample).traits as Traits;
  const [colour, shades] = recommend('balanced', traits, { lips, palette: {} });
  expect(colour.items[0].detail).toBe('shade.trueRed.title');
  for (const { title, detail = title, illustration, look } of [colour.items[0], ...shades.items]) {
    const shade = SHADES[detail.split('.')[1] as keyof typeof SHADES].colour;
    expect([illustration![0].colour, look!.layers[0].colour]).toEqual([shade, shade]);
  }
});

test.each(['light', 'medium', 'deep'])(
  'the palette orders the shades for %s colouring, with or without an undertone',
  (depth) => {
    for (const undertone of [undefined, 'warm', 'neutral', 'cool']) {
      const { recommendations } = analyze({ scan: sample, options: { depth, undertone } }) as Analysis;
      const { items } = recommendations.find(({ id }) => id === 'shades')!;
      const best = items.slice(0, 3).map(({ title }) => SHADES[title.split('.')[1] as keyof typeof SHADES]);
      for (const { depths } of best) expect(depths).toContain(depth);
      if (undertone) expect(best[0].undertone).toBe(undertone);
    }
  },
);
