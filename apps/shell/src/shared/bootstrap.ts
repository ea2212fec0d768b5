import type { Language, SiteData } from '@faceaura/api-schema';
import type { LanguageTexts } from './i18n/namespaces';

export const ROOT_ID = 'root';
export const BOOTSTRAP_ID = 'bootstrap';

/** All that the server rendered from, so that the browser's first render can match it. */
export interface Bootstrap {
  site: SiteData;
  language: Language;
  /** Only the namespaces that the served page needs. */
  texts: LanguageTexts;
}

export function readBootstrap(): Bootstrap {
  return JSON.parse(document.getElementById(BOOTSTRAP_ID)?.textContent ?? '');
}

/** Its address names the build that this page belongs to. */
export function entryScript(): string {
  return document.querySelector('script[defer][src^="/assets/"]')?.getAttribute('src') ?? '';
}
