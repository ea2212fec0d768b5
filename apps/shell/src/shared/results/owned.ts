// Several results' advice on one page.
import type { StoredResult } from '@faceaura/contract';
import type { Wording } from '@faceaura/results';
import { storedText } from '@faceaura/scan-flow';
import type { Advice, Language } from '@faceaura/tool-sdk';

/** Puts the result's id before each text key, since two tools may use the same key. */
export function owned(advice: Advice, { id }: StoredResult): Advice {
  const own = (key: string): string => `${id} ${key}`;
  const { title, reason, detail, say, lines, look } = advice;
  return {
    ...advice,
    title: own(title),
    reason: own(reason),
    detail: detail && own(detail),
    say: say && own(say),
    swatches: advice.swatches?.map((swatch) => ({ ...swatch, name: own(swatch.name) })),
    look: look && { ...look, steps: look.steps?.map(own) },
    lines: lines?.map((line) => ({ ...line, label: own(line.label), ...('text' in line && { text: own(line.text) }) })),
  };
}

/** Finds the texts of owned advice. */
export function textOf(results: readonly StoredResult[], language: Language): Wording['text'] {
  return (ownedKey) => {
    const result = results.find(({ id }) => ownedKey.startsWith(`${id} `));
    return result && storedText(result, language, ownedKey.slice(result.id.length + 1));
  };
}
