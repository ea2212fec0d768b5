import type seo from './en/seo.json';

declare global {
  interface TextFragments {
    app: { seo: typeof seo };
  }
}
