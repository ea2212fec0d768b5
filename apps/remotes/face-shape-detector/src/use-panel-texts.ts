import { useHost, type Host, type Language, type Texts } from '@faceaura/tool-sdk';

/** A `t` for texts that travel in a panel's own chunk, since the tool's text files count against its budget. */
export function usePanelTexts<English extends Texts>(texts: Record<Language, English>): Host<English>['t'] {
  const { language } = useHost();
  return (key, values = {}) => {
    const text = key.split('.').reduce<Texts | string>((at, part) => (at as Texts)[part], texts[language]) as string;
    return text.replace(/{{(\w+)}}/g, (_, name: string) => values[name].toLocaleString(language));
  };
}
