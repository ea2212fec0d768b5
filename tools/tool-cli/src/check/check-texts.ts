import { DEFAULT_LANGUAGE, LANGUAGES, textsFile, type Language } from '@faceaura/api-schema';
import type { Fault } from './fault';

/** Each language's texts, by dotted key. */
export type FlatTexts = Record<Language, Map<string, unknown>>;

/** Languages differ in which plural forms they have. */
const PLURAL_FORM = /_(zero|one|two|few|many)$/;

export function flatten(texts: object, prefix = ''): [string, unknown][] {
  return Object.entries(texts).flatMap(([key, value]): [string, unknown][] =>
    value && typeof value === 'object' ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

function placeholders(text: unknown): string {
  const names = [...String(text).matchAll(/{{\s*([\w.]+)/g)].map(([, name]) => `{{${name}}}`);
  return [...new Set(names)].sort().join(' ') || 'none';
}

function checkLanguage(language: Language, texts: FlatTexts): Fault[] {
  const [own, english, file] = [texts[language], texts[DEFAULT_LANGUAGE], textsFile(language)];
  const missing = [...english.keys()]
    .filter((key) => !own.has(key) && !PLURAL_FORM.test(key))
    .map((key) => ({ problem: `${file} lacks "${key}".`, mend: 'Translate it from the English file.' }));

  const wrong = [...own].flatMap(([key, text]): Fault[] => {
    const source = english.get(key) ?? english.get(key.replace(PLURAL_FORM, '_other'));
    if (typeof text !== 'string' || text.trim() === '') {
      return [{ problem: `"${key}" in ${file} holds no text.`, mend: 'Write its text, as a string.' }];
    }
    if (source === undefined) {
      return [{ problem: `${file} has "${key}", which English lacks.`, mend: 'Remove it, or add it in English.' }];
    }
    if (placeholders(text) === placeholders(source)) return [];
    return [
      {
        problem: `"${key}" in ${file} has the placeholders ${placeholders(text)}.`,
        mend: `Use those of the English text: ${placeholders(source)}.`,
      },
    ];
  });
  return [...missing, ...wrong];
}

export function checkTexts(texts: FlatTexts): Fault[] {
  return LANGUAGES.flatMap((language) => checkLanguage(language, texts));
}
