import type { Language } from '@faceaura/tool-sdk';
import { createContext, use } from 'react';

export interface Wording {
  language: Language;
  /** The tool's text for one of the report's keys. */
  text(key: string): string | undefined;
}

export const WordingContext = createContext<Wording>({ language: 'en', text: () => undefined });

export function useWording(): Wording {
  return use(WordingContext);
}
