import type { ShellRenderer, SiteData } from '@faceaura/api-schema';
import { wildcardSchema } from '../files/file-routes';
import { sendFile } from '../files/send-file';
import { REVALIDATE } from '../http/cache-control';
import type { App } from '../http/create-app';
import { cachePages, digest } from './page-cache';

/** Paths that only a program asks for. It must get an error that it can tell from the thing it wanted. */
const NEVER_A_PAGE = /^(api|assets|vision|auth\/v1|dev|metrics|remotes)(\/|$)/;
const FILE_NAME = /\.(?!html?$)\w+$/;

export interface PageSources {
  renderer: Pick<ShellRenderer, 'render' | 'sitemap'>;
  /** The shell's files for the browser. */
  browserDir: string;
  siteData(url?: string): Promise<SiteData>;
}

export function pageRoutes(app: App, { renderer, browserDir, siteData }: PageSources): void {
  const render = cachePages((url, site) => renderer.render(url, site));

  app.get('/sitemap.xml', async (_request, reply) => {
    const sitemap = renderer.sitemap(await siteData());
    return reply.header('cache-control', REVALIDATE).type('application/xml; charset=utf-8').send(sitemap);
  });

  app.get('/robots.txt', async (_request, reply) => {
    const { siteUrl } = (await siteData()).settings;
    const rules = ['User-agent: *', 'Disallow: /api/admin/', '', `Sitemap: ${siteUrl}/sitemap.xml`, ''];
    return reply.header('cache-control', REVALIDATE).send(rules.join('\n'));
  });

  app.get('/*', { schema: { params: wildcardSchema } }, async (request, reply) => {
    const path = request.params['*'];
    if (FILE_NAME.test(path)) return sendFile(reply, browserDir, path, REVALIDATE);
    if (NEVER_A_PAGE.test(path)) return reply.callNotFound();

    const page = await render(request.url, await siteData(request.url));
    reply.header('cache-control', REVALIDATE);
    if ('location' in page) return reply.redirect(page.location, page.status);

    const etag = `W/"${digest(page.html)}"`;
    reply.header('etag', etag);
    if (page.status === 200 && request.headers['if-none-match'] === etag) return reply.status(304).send();
    return reply.status(page.status).type('text/html; charset=utf-8').send(page.html);
  });
}
