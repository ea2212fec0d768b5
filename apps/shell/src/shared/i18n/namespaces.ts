export const NAMESPACES = [
  'common',
  'home',
  'tools',
  'seo',
  'pages',
  'admin',
  'card',
  'mirror',
  'profile',
  'consultation',
] as const;

export type Namespace = (typeof NAMESPACES)[number];

/** Every page has these: the texts of the header and footer, and the heads of the pages that it links to. */
export const BASE_NAMESPACES: Namespace[] = ['common', 'seo'];

export interface TextTree {
  [key: string]: string | TextTree;
}

export type LanguageTexts = Partial<Record<Namespace, TextTree>>;
