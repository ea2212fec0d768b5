import { createContext, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../i18n/language';
import { usePagePath } from '../i18n/localized-link';
import { useSiteData } from '../site-data';
import type { Head } from './head';
import { documentTitle, headTags, PAGE_TAG, type HeadTag } from './head-tags';

/** The head of the current page, from which the breadcrumbs are drawn. */
export const HeadContext = createContext<Head | undefined>(undefined);

function toElement({ name, attributes, json }: HeadTag): HTMLElement {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries({ ...attributes, [PAGE_TAG]: '' })) element.setAttribute(key, value);
  if (json) element.textContent = json;
  return element;
}

/** Rewrites the document's language, title and tags as the visitor moves about. */
export function useDocumentHead(head: Head): void {
  const homeName = useTranslation().t('layout.home');
  const { siteUrl } = useSiteData().settings;
  const language = useLanguage();
  const path = usePagePath();
  useEffect(() => {
    // Setting it styles the whole page anew, even to the value that it has.
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
    document.title = documentTitle(head);
    for (const old of document.head.querySelectorAll(`[${PAGE_TAG}]`)) old.remove();
    document.head.append(...headTags(head, { siteUrl, path, language, homeName }).map(toElement));
  }, [head, siteUrl, path, language, homeName]);
}
