import { BUILD_HEADER } from '@faceaura/api-schema';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { IMMUTABLE, REVALIDATE } from '../http/cache-control';
import type { App } from '../http/create-app';
import type { Services } from '../services/services';
import { contentTypeOf } from './content-types';
import { sendFile, sendStored } from './send-file';
import { shareSiteFiles } from './site-files';

export const wildcardSchema = z.object({ '*': z.string() });

export const VISION_PATH = '/vision/';
export const VISION_MANIFEST = 'manifest.json';

/**
 * The vision worker, which holds the photo, may reach its own files and nothing else, not even this site's API. Pages
 * get no such list: it would block their links to other sites, and sign-in needs redirects, which may lead anywhere.
 */
const VISION_ALLOWLIST = `("*://*:*${VISION_PATH}*")`;

/** The address of the shell's entry script, whose hash covers all of the shell's code. */
export function readBuildName(distDir: string): string {
  const { entry } = JSON.parse(readFileSync(join(distDir, 'shell/browser/offline-files.json'), 'utf8'));
  return entry.find((url: string) => url.endsWith('.js'));
}

/** The files that a page asks for by itself: this build's from the disk, and in production any other's too. */
export async function fileRoutes(app: App, { db, settings }: Services, distDir: string): Promise<void> {
  const options = { schema: { params: wildcardSchema }, config: { rateLimit: false as const } };
  const hashed = { '/assets/': join(distDir, 'shell/browser/assets'), [VISION_PATH]: join(distDir, 'vision') };
  const texts = join(distDir, 'shell/browser/locales');
  const build = readBuildName(distDir);
  const findShared =
    settings.backend.mode === 'production'
      ? await shareSiteFiles(app, db, { ...hashed, [`${build} `]: texts })
      : undefined;

  for (const [prefix, folder] of Object.entries(hashed)) {
    app.get(`${prefix}*`, options, async ({ params: { '*': path } }, reply) => {
      if (prefix === VISION_PATH) reply.header('connection-allowlist', VISION_ALLOWLIST);
      const other = !existsSync(join(folder, path)) && (await findShared?.(prefix + path));
      if (other) return sendStored(reply, other, contentTypeOf(path) ?? 'application/octet-stream', IMMUTABLE);
      return sendFile(reply, folder, path, prefix + path === VISION_PATH + VISION_MANIFEST ? REVALIDATE : IMMUTABLE);
    });
  }

  // No `Vary` is needed: every use of a text file is revalidated, and another build's has no ETag to match.
  app.get('/locales/*', options, async ({ params: { '*': path }, headers }, reply) => {
    const asking = headers[BUILD_HEADER] ?? build;
    const other = asking !== build && (await findShared?.(`${asking} ${path}`));
    return other ? sendStored(reply, other, 'application/json', REVALIDATE) : sendFile(reply, texts, path, REVALIDATE);
  });
}
