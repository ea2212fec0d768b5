import type { RenderedPage, ShellRenderer, SiteData } from '@faceaura/api-schema';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';

const KEEP_MS = 60_000;
const MAX_PAGES = 500;
const MAX_CHARACTERS = 16_000_000;

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Renders each page once in a while. The site's data is part of the key, so a new tool shows at once. */
export function cachePages(render: ShellRenderer['render']): ShellRenderer['render'] {
  const cache = new LRUCache<string, RenderedPage, { url: string; site: SiteData }>({
    ttl: KEEP_MS,
    max: MAX_PAGES,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (page) => ('html' in page ? page.html : page.location).length + 1,
    // A page that is pushed out while it renders must still reach the visitor who asked.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => render(context.url, context.site),
  });
  return (url, site) => cache.forceFetch(digest(JSON.stringify([url, site])), { context: { url, site } });
}
