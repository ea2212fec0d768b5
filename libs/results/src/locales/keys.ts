import type tools from './en/tools.json';

declare global {
  interface TextFragments {
    results: { tools: typeof tools };
  }
}
