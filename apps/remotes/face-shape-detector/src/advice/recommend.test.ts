import { missingTexts } from '@faceaura/test-support';
import type { Options } from '@faceaura/tool-sdk';
import { expect, test } from '@jest/globals';
import { SHAPES, type Shape } from '../shapes';
import { answersTo, ask, TEXTURES } from './answers';
import { adviseBeard } from './beard/advise-beard';
import { BEARDS } from './beard/beards';
import { adviseGlasses } from './glasses';
import { chooseCuts } from './hair/choose-cuts';
import { LONG_CUTS, SHORT_CUTS } from './hair/cuts';
import { drawCut } from './hair/draw-cut';
import { worded } from './lines';
import { faceOfShape, readFace } from './needs';
import { recommend } from './recommend';

const CUTS = { ...SHORT_CUTS, ...LONG_CUTS };
const TEXTS = new URL('../../texts/', import.meta.url);
const EVERY_ANSWER = [undefined, ...TEXTURES].flatMap((texture) =>
  [undefined, 'short', 'long'].flatMap((length) =>
    [undefined, 'low', 'medium', 'high'].flatMap((upkeep) =>
      [undefined, 'receding'].map((temples) => ({ texture, length, upkeep, temples })),
    ),
  ),
);

const groupsFor = (shape: Shape, options: Options) => recommend(faceOfShape(shape), answersTo(ask(options)));
const blend = (scores, measured = {}) =>
  readFace({ ...Object.fromEntries(SHAPES.map((shape) => [shape, 0])), ...scores }, measured);
const topThree = (face, answers = {}) =>
  chooseCuts(face, answers)
    .slice(0, 3)
    .map(({ id }) => id);

/** Each group's styles, in the order shown. */
function advice(shape: Shape, options: Options = {}): Record<string, string[]> {
  const groups = groupsFor(shape, options);
  return Object.fromEntries(groups.map(({ id, items }) => [id, items.map(({ title }) => title.split('.')[1])]));
}

test.each(TEXTURES)('%s hair has eight short cuts and eight long ones', (texture) => {
  for (const cuts of [SHORT_CUTS, LONG_CUTS]) {
    const count = Object.values(cuts).filter(({ minutes }) => texture in minutes).length;
    expect(count).toBeGreaterThanOrEqual(8);
  }
});

test('every cut has its own front and side drawing, of a size that a report can carry', () => {
  const drawings = Object.values(CUTS).flatMap((cut) => Object.values(drawCut(cut, Object.keys(cut.minutes)[0])));
  const paths = drawings.map((strokes) => strokes.map(({ path }) => path).join(''));
  expect(new Set(paths).size).toBe(2 * Object.keys(CUTS).length);
  expect(paths.join('').match(/[^-\d. Mmlqc]/g)).toBeNull();
  expect(Math.max(...paths.map(({ length }) => length))).toBeLessThan(18_000);
});

test('a cut’s sides are as long as its clipper guards leave them', () => {
  // A guard's number is its length in eighths of an inch.
  const mismatched = Object.entries(CUTS).filter(
    ([, { guards, lengths }]) => guards && (lengths[1] < guards[0] * 0.3 || lengths[1] > guards[1] * 0.32 + 0.1),
  );
  expect(mismatched.map(([id]) => id)).toEqual([]);
});

test('any answers give cuts that fit them, in falling rank, and every cut is given to someone', () => {
  const given = new Set();
  for (const shape of SHAPES) {
    for (const answers of EVERY_ANSWER) {
      const cuts = chooseCuts(faceOfShape(shape), answers);
      expect(cuts.length).toBeGreaterThan(0);
      const unfit = cuts.filter(
        ({ cut, length, rank, texture }, place) =>
          !((answers.texture ?? texture) in cut.minutes) ||
          length !== (answers.length ?? length) ||
          (answers.temples && !cut.suitsReceding) ||
          !(rank > 0.1 && rank < (cuts[place - 1]?.rank ?? 1)),
      );
      expect(unfit).toEqual([]);
      cuts.forEach(({ id }) => given.add(id));
    }
  }
  expect(Object.keys(CUTS).filter((id) => !given.has(id))).toEqual([]);
});

test('with no texture given, the first three span textures and any lengths, and say whose hair they are for', () => {
  const isCurled = ({ texture }) => texture === 'curly' || texture === 'coily';
  for (const shape of SHAPES) {
    for (const length of [undefined, 'short', 'long']) {
      const cuts = chooseCuts(faceOfShape(shape), { length }).slice(0, 3);
      expect(new Set(cuts.map((cut) => cut.length)).size).toBe(length ? 1 : 2);
      expect(new Set(cuts.map(isCurled)).size).toBe(2);
    }
  }
  const crop = (options) => groupsFor('oblong', options)[0].items.find(({ title }) => title === 'style.crop');
  expect([crop({}).detail, crop({ texture: 'wavy' }).detail]).toEqual(['suits.straight-wavy', undefined]);
});

test('the first three of a topic have three reasons, and every reason has its texts', () => {
  const lists = SHAPES.map(faceOfShape).flatMap((face) => [
    ...EVERY_ANSWER.map((answers) => chooseCuts(face, answers)),
    ...[undefined, 'short', 'long'].map((beard) => adviseBeard(face, { beard })),
    adviseGlasses(face, {}),
  ]);
  const reasons = lists.map((list) => list.map(({ reason }) => reason));
  expect(reasons.map((list) => list.slice(0, 3)).filter((three) => new Set(three).size < three.length)).toEqual([]);
  const items = [...new Set(reasons.flat())].map((reason) => ({ title: 'style.crop', reason }));
  const analysis = { verdict: 'oval', metrics: {}, warnings: [], recommendations: [{ id: 'shortHair', items }] };
  expect(missingTexts([analysis], TEXTS)).toEqual([]);
});

test('the advice stays when the verdict flips, and changes when the face does', () => {
  const [oval, heart] = [blend({ oval: 0.51, heart: 0.49 }), blend({ oval: 0.49, heart: 0.51 })];
  expect(topThree(oval).sort()).toEqual(topThree(heart).sort());
  expect(topThree(faceOfShape('round')).filter((id) => topThree(faceOfShape('oblong')).includes(id))).toEqual([]);
});

test('a face is not called long when it measures short', () => {
  const reasons = (lengthToWidth) =>
    chooseCuts(blend({ oblong: 0.6, oval: 0.4 }, { lengthToWidth }), {}).flatMap((cut) => cut.reasons);
  expect(reasons(1.45)).toContain('because.fringe');
  expect(reasons(1.3).filter((reason) => /fringe|width/.test(reason))).toEqual([]);
});

test('waves are quick in wavy hair and slow in straight hair', () => {
  const long = (texture, upkeep) => advice('heart', { texture, upkeep, length: 'long' }).longHair;
  expect(long('wavy', 'low')).toContain('waves');
  expect(long('straight', 'low')).not.toContain('waves');
  expect(long('straight', 'high')).toContain('waves');
});

test('a brief has what a barber asks', () => {
  const crop = groupsFor('oblong', { texture: 'wavy' })[0].items.find(({ title }) => title === 'style.crop');
  expect(crop).toMatchObject({ say: 'say.crop', sideIllustration: expect.any(Array) });
  expect(crop.lines).toEqual([
    { label: 'line.top.name', low: 5, high: 5, unit: 'cm' },
    { label: 'line.sides.name', low: 1, high: 1, unit: 'cm' },
    { label: 'line.back.name', low: 1, high: 1, unit: 'cm' },
    { label: 'line.guards.name', low: 1, high: 3, unit: 'guard' },
    { label: 'line.finish.name', text: 'line.finish.lowFade' },
    { label: 'line.fringe.name', text: 'line.fringe.short' },
    { label: 'line.parting.name', text: 'line.parting.none' },
    { label: 'line.texture.name', text: 'line.texture.wavy' },
    { label: 'line.styling.name', low: 2, high: 2, unit: 'minutes' },
    { label: 'line.trim.name', low: 3, high: 4, unit: 'weeks' },
  ]);
});

test('all advice has its texts in three languages', () => {
  const questions = ask({});
  const answers = questions.flatMap(({ option, choices }) => choices.map((choice) => ({ [option]: choice })));
  const advised = SHAPES.flatMap((shape) => answers.flatMap((answer) => groupsFor(shape, answer)));
  const items = Object.entries({ ...CUTS, ...BEARDS }).flatMap(([id, style]) =>
    style.effects.map((effect) => ({
      title: `style.${id}`,
      say: `say.${id}`,
      reason: `because.${effect}`,
      lines: ['finish', 'fringe', 'parting', 'cheekLine', 'neckLine'].flatMap((name) =>
        style[name] ? worded(name, style[name]) : [],
      ),
    })),
  );
  const recommendations = [...advised, { id: 'shortHair', items }];
  expect(missingTexts([{ verdict: 'oval', metrics: {}, warnings: [], questions, recommendations }], TEXTS)).toEqual([]);
});

test('a value that is no choice counts as no answer', () => {
  expect(advice('oval', { texture: 'constructor', beard: 3, makeup: '' })).toEqual(advice('oval'));
});

test('a headscarf comes first, and hides earrings and necklines', () => {
  const covered = advice('round', { covering: 'scarf', beard: 'none', makeup: 'light' });
  expect(Object.keys(covered)).toEqual(['covering', 'makeup', 'shortHair', 'longHair', 'glasses']);
  expect(covered).toMatchObject({ covering: ['scarf'], makeup: ['blushLifted'] });
  expect(covered.glasses).toContain('slimTemples');
});
