import { lookSchema } from '@faceaura/contract';
import { faceFrame, meshPoint, SIDES, type Side } from '@faceaura/measure';
import { inAnyFraming, reshape } from '@faceaura/test-support';
import { sampleScan } from '@faceaura/tool-cli';
import type { Analysis, Options, Scan } from '@faceaura/tool-sdk';
import { expect, test } from '@jest/globals';
import texts from '../texts/en.json' with { type: 'json' };
import { recommend } from './advice';
import { analyze } from './analyze';
import { check } from './check';
import { LIDS, SIZES, SPACINGS, type Shape } from './traits';

const sample = sampleScan(['mesh']);
const wearer = { patch: sample.face!.patch, frame: faceFrame(sample.face!.mesh!), palette: {} };
const analysisOf = (scan: Scan, options: Options = {}) => analyze({ scan, options }) as Analysis;

/** Scales each eye's opening about the line between its corners, and lifts its outer corner by a slope. */
function withEyes({ opening = 1, slope = 0 }, sides: readonly Side[] = SIDES): Scan {
  return sides.reduce((scan, side) => {
    const [inner, outer] = (['Inner', 'Outer'] as const).map((end) =>
      meshPoint(sample.face!.mesh!, `${side}Eye${end}`),
    );
    return reshape(scan, [`${side}Eye`], ({ x, y }) => {
      const axis = inner.y + ((outer.y - inner.y) * (x - inner.x)) / (outer.x - inner.x);
      return { y: axis + (y - axis) * opening - slope * Math.abs(x - inner.x) };
    });
  }, sample);
}

test.each([
  ['round', { opening: 1.5 }],
  ['narrow', { opening: 0.6 }],
  ['upturned', { slope: 0.15 }],
  ['downturned', { slope: -0.17 }],
])('eyes made %s are named so', (shape, change) => {
  const { verdict, scores } = analysisOf(withEyes(change));
  expect(verdict).toBe(shape);
  expect(Math.max(...Object.values(scores!))).toBe(scores![shape]);
  expect(Object.values(scores!).reduce((a, b) => a + b)).toBeCloseTo(1, 6);
});

test('the size, lean and place of the face in the photo change no eye measurement', () => {
  const { metrics } = analysisOf(sample);
  inAnyFraming(sample, (scan) => expect(analysisOf(scan).metrics).toEqual(metrics));
});

test('closed eyes and a wink get a retake, and narrow open eyes do not', () => {
  const closed = [{ code: 'eyes-closed', severity: 'refuse' }];
  expect(check(withEyes({ opening: 0.2 }))).toEqual(closed);
  expect(check(withEyes({ opening: 0.5 }, ['left']))).toEqual(closed);
  expect(check(withEyes({ opening: 0.55 }))).toEqual([]);
});

test('the crease is never guessed; an answer adds a trait and advice, and leaves the shape', () => {
  const titles = ({ recommendations }: Analysis) =>
    recommendations.flatMap(({ items }) => items.map(({ title }) => title));
  const [unasked, hooded, unsure] = [{}, { lid: 'hooded' }, { lid: 'unsure' }].map((options) =>
    analysisOf(sample, options),
  );
  expect([unasked, hooded, unsure].map(({ traits }) => traits!.lid)).toEqual([undefined, 'hooded', undefined]);
  expect(titles(hooded).filter((title) => !titles(unasked).includes(title))).toEqual([
    'idea.liner.hooded.title',
    'idea.shadow.hooded.title',
  ]);
  expect([hooded.verdict, unsure.questions![0].answer]).toEqual([unasked.verdict, 'unsure']);
  expect(analyze({ scan: sample, options: { lid: 'blue' } })).toEqual({ refusal: 'invalid-lid', option: 'lid' });
});

test('the advice for all findings uses every idea in the texts, each with a drawing, and makeup with a look', () => {
  const ideas = (Object.keys(texts.verdict) as Shape[]).flatMap((shape) =>
    LIDS.flatMap((lid, index) =>
      recommend(shape, { lid, size: SIZES[index], spacing: SPACINGS[index] }, wearer),
    ).flatMap(({ items }) => items),
  );
  const written = Object.entries(texts.idea).flatMap(([group, all]) =>
    Object.keys(all).map((id) => `idea.${group}.${id}.title`),
  );
  expect(new Set(ideas.map(({ title }) => title))).toEqual(new Set(written));
  for (const { illustration } of ideas) expect(illustration!.map(({ path }) => path).join()).toMatch(/^M[^N]+$/);
  for (const { title, look } of ideas.filter(({ title }) => !title.includes('frames'))) {
    expect([title, lookSchema.safeParse(look).error]).toEqual([title, undefined]);
    for (const step of look!.steps!) expect(texts).toHaveProperty(step);
  }
});

test('the answer on makeup narrows and reorders the advice, and no answer shows all of it', () => {
  const groups = (makeup?: string) => analysisOf(sample, { makeup }).recommendations.map(({ id }) => id);
  expect(groups()).toEqual(['liner', 'shadow', 'lashes', 'brows', 'frames']);
  expect(groups('full')).toEqual(groups());
  expect(groups('light')).toEqual(['lashes', 'brows', 'liner', 'frames']);
  expect(groups('none')).toEqual(['frames', 'brows']);
});
