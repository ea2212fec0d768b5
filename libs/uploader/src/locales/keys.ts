import type tools from './en/tools.json';

declare global {
  interface TextFragments {
    uploader: { tools: typeof tools };
  }
}
