import type tools from './en/tools.json';

declare global {
  interface TextFragments {
    toolGuide: { tools: typeof tools };
  }
}
