import { extname } from 'node:path';

/** No HTML: an upload must not become a page of the site. */
const TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
  ['.woff2', 'font/woff2'],
  ['.wasm', 'application/wasm'],
  ['.bin', 'application/octet-stream'],
]);

export const SERVED_EXTENSIONS = [...TYPES.keys()];

export function contentTypeOf(path: string): string | undefined {
  return TYPES.get(extname(path));
}
