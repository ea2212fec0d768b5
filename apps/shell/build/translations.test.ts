import { LANGUAGES } from '@faceaura/api-schema';
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { WORKSPACE } from '../../../tools/build/src/paths';
import { checkTexts, flatten } from '../../../tools/tool-cli/src/check/check-texts';
import { isUsed, readVocabulary } from './testing/key-usage';
import { findTextSets, type TextSet } from './testing/text-sets';
import { filesUnder } from './text-fragments';

/** Three English words in a row. Names and loan words are shorter. */
const PHRASE = /[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}/;

function problemsOf({ texts, vocabulary }: Omit<TextSet, 'name'>): string[] {
  const english = [...texts.en];
  const isCopied = ([key, text]) =>
    PHRASE.test(text.replace(/{{.*?}}/g, '')) && [texts.es.get(key), texts.hi.get(key)].includes(text);
  return [
    ...checkTexts(texts).map(({ problem }) => problem),
    ...english.filter(([key]) => !isUsed(key, vocabulary)).map(([key]) => `No code uses "${key}".`),
    ...english.filter(isCopied).map(([key]) => `"${key}" is not translated.`),
  ];
}

const sets = findTextSets();

test.each(sets)('$name is complete in every language, and all of it is used', (set) => {
  expect(problemsOf(set)).toEqual([]);
});

test('the check reaches the shell, the libs and the remotes', () => {
  for (const folder of ['apps/shell/', 'libs/', 'apps/remotes/']) {
    expect(sets.some(({ name }) => name.startsWith(folder))).toBe(true);
  }
});

describe('with a planted fault, the check fails', () => {
  const code = "t('pages:title'); t(`verdict.${id}.name`); const SHAPES = ['oval']; // t('old')";
  const sound = { title: 'Hi {{name}}', verdict: { oval: { name: 'Oval' } } };
  const check = ({ all = {}, es = all }: { all?: object; es?: object }) =>
    problemsOf({
      vocabulary: readVocabulary({ 'page.ts': code }),
      texts: Object.fromEntries(
        LANGUAGES.map((language) => {
          const texts = JSON.parse(JSON.stringify({ ...sound, ...(language === 'es' ? es : all) }));
          return [language, new Map(flatten(texts))];
        }),
      ),
    });

  test('and without one it passes', () => expect(check({})).toEqual([]));

  test.each([
    ['a missing key', { es: { title: undefined } }, /lacks "title"/],
    ['a key that English lacks', { es: { extra: 'Hola' } }, /"extra", which English lacks/],
    ['a changed placeholder', { es: { title: 'Hola {{nombre}}' } }, /placeholders {{nombre}}/],
    ['a key named only in a comment', { all: { old: 'Old' } }, /No code uses "old"/],
    ['an id that no code gives', { all: { verdict: { star: { name: 'Star' } } } }, /No code uses "verdict.star.name"/],
    ['English left in place', { all: { title: 'Welcome back to {{name}}' } }, /not translated/],
  ])('%s', (_fault, change, problem) => expect(check(change)).toEqual([expect.stringMatching(problem)]));
});

const articles = filesUnder(join(WORKSPACE, 'apps/shell/src')).filter((file) => file.endsWith('/en.md'));

test.each(articles.map((file) => relative(WORKSPACE, dirname(file))))(
  '%s has the same sections, list items, rows and links in every language',
  (folder) => {
    const [english, ...others] = LANGUAGES.map((language) =>
      readFileSync(join(WORKSPACE, folder, `${language}.md`), 'utf8').match(/^(#+|-|\d+\.|\||>) |]\(.+?\)/gm),
    );
    for (const outline of others) expect(outline).toEqual(english);
  },
);
