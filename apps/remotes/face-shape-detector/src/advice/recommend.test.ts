import { missingTexts } from '@faceaura/test-support';
import type { Options } from '@faceaura/tool-sdk';
import { expect, test } from '@jest/globals';
import { SHAPES, type Shape } from '../shapes';
import { answersTo, ask, TEXTURES } from './answers';
import { PICKS } from './picks';
import { recommend } from './recommend';

const groupsFor = (shape: Shape, options: Options) => recommend(shape, answersTo(ask(options)));

/** Each group's styles, in the order shown. */
function advice(shape: Shape, options: Options = {}): Record<string, string[]> {
  const groups = groupsFor(shape, options);
  return Object.fromEntries(groups.map(({ id, items }) => [id, items.map(({ title }) => title.split('.')[1])]));
}

test.each(SHAPES)('%s: no answer shows everything, and so does a value that is no choice', (shape) => {
  const { shortHair, longHair, glasses, beard, makeup } = PICKS[shape];
  expect(advice(shape)).toMatchObject({ shortHair, longHair, glasses, beard, makeup, covering: ['scarf', 'turban'] });
  expect(advice(shape, { texture: 'constructor', beard: 3, makeup: '' })).toEqual(advice(shape));
});

test.each(SHAPES)('%s: every answer changes the advice, and has its texts', (shape) => {
  const questions = ask({});
  const answered = questions.flatMap(({ option, choices }) => choices.map((choice) => ({ [option]: choice })));
  // Time for styling matters once the texture is known.
  for (const answer of answered.filter(({ upkeep }) => !upkeep)) {
    expect(JSON.stringify([answer, advice(shape, answer)])).not.toBe(JSON.stringify([answer, advice(shape)]));
  }
  const byUpkeep = ['low', 'medium', 'high'].map((upkeep) =>
    JSON.stringify(TEXTURES.map((texture) => advice(shape, { texture, upkeep }))),
  );
  expect(new Set(byUpkeep).size).toBe(3);

  const analyses = answered.map((answer) => ({
    verdict: shape,
    metrics: {},
    warnings: [],
    questions,
    recommendations: groupsFor(shape, answer),
  }));
  expect(missingTexts(analyses, new URL('../../texts/', import.meta.url))).toEqual([]);
});

test.each(SHAPES)('%s: every texture, length and upkeep has a cut, and each beard length a style', (shape) => {
  for (const texture of TEXTURES) {
    for (const upkeep of ['low', 'medium', 'high']) {
      const [short, long] = ['short', 'long'].map((length) => advice(shape, { texture, upkeep, length }));
      expect([short.longHair, long.shortHair]).toEqual([undefined, undefined]);
      const cuts = [short.shortHair[0], long.longHair[0], ...short.shortHair, ...long.longHair];
      expect(cuts).not.toContain(undefined);
      const unsuited = ['straight', 'wavy'].includes(texture) ? /coils|curls|braids/i : /sleek|quiff|fringe|waves/i;
      expect(cuts.filter((cut) => unsuited.test(cut))).toEqual([]);
    }
  }
  for (const beard of ['short', 'long']) expect(advice(shape, { beard }).beard.length).toBeGreaterThan(0);
});

test('waves are quick in wavy hair and slow in straight hair', () => {
  expect(advice('oval', { texture: 'wavy', upkeep: 'low' }).longHair).toEqual(['waves', 'topKnot']);
  expect(advice('oval', { texture: 'straight', upkeep: 'low' }).longHair).toEqual(['sleek', 'topKnot']);
  expect(advice('oval', { texture: 'straight', upkeep: 'high' }).longHair[0]).toBe('waves');
});

test('a headscarf comes first, and hides earrings and necklines', () => {
  const covered = advice('round', { covering: 'scarf', beard: 'none', makeup: 'light' });
  expect(Object.keys(covered)).toEqual(['covering', 'makeup', 'shortHair', 'longHair', 'glasses']);
  expect(covered).toMatchObject({ covering: ['scarf'], makeup: ['blushLifted'] });
  expect(covered.glasses).toContain('slimTemples');
});
