import type { PageRoute } from '../app/page-route';
import { SITE_NAME } from '../seo/head';
import { webApplication } from '../seo/structured-data';
import { HomePage } from './home-page';

export const homeRoute: PageRoute = {
  path: '/',
  Page: HomePage,
  namespaces: ['home'],
  head: ({ t }) => ({
    title: t('seo:home.title'),
    description: t('seo:home.description'),
    subject: webApplication(SITE_NAME),
  }),
};
