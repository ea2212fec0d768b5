// The entry of the Node bundle. Its exports are the API's `ShellRenderer`.
import type { RenderedPage, SiteData } from '@faceaura/api-schema';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { App } from '../app/app';
import { findPage, preloadPage } from '../app/find-page';
import type { HeadNamespaces } from '../app/page-route';
import { createQueryClient } from '../app/query-client';
import { redirectFor } from '../app/redirects';
import { createI18n } from '../i18n/create-i18n';
import { splitLanguage } from '../i18n/paths';
import { notFoundRoute } from '../not-found/route';
import { browserBuild } from './browser-build';
import { Document } from './document';

export { countedPages } from './counted-pages';
export { sitemap } from './sitemap';

export async function render(url: string, site: SiteData): Promise<RenderedPage> {
  // Parsed as the browser will parse it. Joined to an origin first, since "//x" alone would name a host.
  const { pathname, search } = new URL(`http://localhost/${url.replace(/^\//, '')}`);
  const redirect = redirectFor(pathname);
  if (redirect) return { status: 301, location: redirect + search };

  const { language, path } = splitLanguage(pathname);
  const page = findPage(path, site);
  await preloadPage(page);
  const texts = Object.fromEntries(page.namespaces.map((name) => [name, browserBuild.texts[language][name]]));
  const i18n = createI18n(language, texts);
  const t = i18n.getFixedT<HeadNamespaces>(language, ['common', 'seo']);
  const body = renderToString(
    <StaticRouter location={{ pathname }}>
      <App site={site} i18n={i18n} queryClient={createQueryClient()} />
    </StaticRouter>,
  );
  const html = renderToStaticMarkup(
    <Document
      head={page.route.head({ t, language, params: page.params, site })}
      place={{ siteUrl: site.settings.siteUrl, path, language, homeName: t('layout.home') }}
      bootstrap={{ site, language, texts }}
      body={body}
    />,
  );
  return { status: page.route === notFoundRoute ? 404 : 200, html: `<!doctype html>${html}` };
}
