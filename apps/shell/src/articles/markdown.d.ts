declare module '*/en.md' {
  import type { Language } from '@faceaura/api-schema';

  // eslint-disable-next-line @typescript-eslint/consistent-type-imports -- an ambient module cannot import by relative path
  const articles: Record<Language, import('./article-types').Article>;
  export default articles;
}
