import { analyze } from '../../template/src/analyze';
import { checkManifest } from './check-manifest';
import { checkReports } from './check-reports';
import { checkStyles } from './check-styles';
import { checkTexts, flatten } from './check-texts';

const problems = (faults) => faults.map(({ problem }) => problem).join('\n');

test('the manifest must match its folder and admit this contract', () => {
  const manifest = { id: 'nose', contract: '^1.0.0', needs: ['mesh'] };
  expect(checkManifest(manifest, 'nose')).toEqual([]);
  expect(problems(checkManifest({ ...manifest, contract: '^9.0.0' }, 'ears'))).toMatch(/folder is "ears"[^]*\^9\.0\.0/);
});

test('translations must have the English keys and placeholders, and may have their own plural forms', () => {
  const en = { a: { title: 'Hello {{name}}' }, n_one: 'one', n_other: 'many' };
  const check = (es) => checkTexts({ en: new Map(flatten(en)), hi: new Map(flatten(en)), es: new Map(flatten(es)) });
  expect(check({ ...en, n_many: 'millones' })).toEqual([]);
  expect(problems(check({ ...en, a: {} }))).toBe('texts/es.json lacks "a.title".');
  expect(problems(check({ ...en, a: { title: 'Hola {{nombre}}' } }))).toContain('{{nombre}}');
  expect(problems(check({ ...en, extra: 'x', n_one: ' ' }))).toMatch(/holds no text[^]*English lacks/);
});

test('a stylesheet may hold only selectors with a prefix of its own', () => {
  const prefixed = '.fs\\:md\\:flex{top:0}:where(.fs\\:space-y-2>*){top:0}@keyframes a{to{top:0}}';
  expect(checkStyles(`@layer properties{*{--tw-a:0}}@layer utilities{${prefixed}}`)).toEqual([]);
  for (const leak of ['.hidden', 'h2', '.md\\:block']) expect(problems(checkStyles(`${leak}{top:0}`))).toContain(leak);
});

describe('reports', () => {
  const check = (changed, hasText = () => true) =>
    problems(checkReports({ Page: () => null, analyze: changed }, { needs: ['mesh'], options: {}, hasText }));
  const altered = (change) => (input) => (input.scan ? { ...analyze(input), ...change() } : analyze(input));

  test('an option that is read must be in the manifest’s list', () => {
    const tool = { Page: () => null, analyze: (input) => (input.options.beard, analyze(input)) };
    const withList = (listed) =>
      problems(checkReports(tool, { needs: ['mesh'], options: {}, listed, hasText: () => true }));
    expect(withList(['texture'])).toContain('reads the option "beard"');
    expect(withList(['beard', 'makeup'])).toBe('');
  });

  test('the scaffold’s are sound', () => {
    expect(check(analyze)).toBe('');
  });

  test.each([
    ['scores that do not sum to 1', altered(() => ({ scores: { a: 0.5, b: 0.2 } })), 'scores: must sum to 1'],
    [
      'a metric that is not a number',
      altered(() => ({ metrics: { m: { value: NaN, unit: 'cm' } } })),
      'metrics.m.value',
    ],
    [
      'a result that changes by itself',
      altered(() => ({ verdict: String(process.hrtime.bigint()) })),
      'different results',
    ],
    ['a part that the manifest does not ask for', ({ scan }) => scan.face.ageGender.age, 'The tool threw'],
  ])('finds %s', (_fault, changed, expected) => {
    expect(check(changed)).toContain(expected);
  });

  test('finds a text that a report needs and nobody wrote', () => {
    expect(check(analyze, (key) => !key.endsWith('.about'))).toBe(
      'A result needs the text "metric.noseToEyeGap.about".',
    );
  });
});
