import type mirror from './en/mirror.json';

declare global {
  interface TextFragments {
    mirror: { mirror: typeof mirror };
  }
}
