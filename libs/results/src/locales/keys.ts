import type card from './en/card.json';
import type tools from './en/tools.json';

declare global {
  interface TextFragments {
    results: { card: typeof card; tools: typeof tools };
  }
}
