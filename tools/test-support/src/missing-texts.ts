import { LANGUAGES } from '@faceaura/api-schema';
import { reportKeys, type Analysis, type Texts } from '@faceaura/tool-sdk';
import { readFileSync } from 'node:fs';

/** The keys that these analyses use and a text file lacks, each as `<language>: <key>`. */
export function missingTexts(analyses: readonly Analysis[], textsFolder: URL): string[] {
  const keys = [...new Set(analyses.flatMap(reportKeys))];
  return LANGUAGES.flatMap((language) => {
    const texts: Texts = JSON.parse(readFileSync(new URL(`${language}.json`, textsFolder), 'utf8'));
    const textOf = (key: string): unknown =>
      key
        .split('.')
        .reduce<Texts | string | undefined>((at, part) => (typeof at === 'object' ? at[part] : undefined), texts);
    return keys.filter((key) => typeof textOf(key) !== 'string').map((key) => `${language}: ${key}`);
  });
}
