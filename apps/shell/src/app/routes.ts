import { authRoutes } from '../auth/routes';
import { catalogueRoute, toolRoute } from '../catalogue/routes';
import { homeRoute } from '../home/route';
import { onDemand } from '../loading/on-demand';
import type { PageRoute } from './page-route';

/** Every page of the site. Each also exists under /es and /hi, with and without a trailing slash. */
export const ROUTES: PageRoute[] = [
  homeRoute,
  catalogueRoute,
  toolRoute,
  ...authRoutes,
  {
    path: '/analysis-results',
    Page: onDemand(() => import('../results/results-route')),
    namespaces: ['tools'],
    browserOnly: true,
    head: ({ t }) => ({ title: t('seo:results.title'), description: t('seo:results.description'), noindex: true }),
  },
];
