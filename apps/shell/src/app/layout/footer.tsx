import { LICENCES_FILE } from '@faceaura/api-schema';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/language';
import { LocalizedLink } from '../../shared/i18n/localized-link';
import { PageLink, type PageName } from '../../shared/page/page-links';
import { useSiteData } from '../../shared/site-data';
import { toolPath, useMenuTools } from '../../shared/tools';
import { LanguageSwitcher } from './language-switcher';
import { Logo } from './logo';

const COMPANY_PAGES: PageName[] = ['about', 'pricing', 'blog', 'privacy', 'terms'];
const LINE = 'inline-block py-1.5 text-[0.9375rem] text-mist';
const LINK = `${LINE} transition-colors hover:text-white`;

function Column({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <h2 className="caps text-gold">{title}</h2>
      <ul className="mt-4">{children}</ul>
    </div>
  );
}

function ContactColumn(): ReactNode {
  const { t } = useTranslation();
  const { email, address, phone } = useSiteData().settings.contact;
  if (!email && !address && !phone) return null;
  return (
    <Column title={t('layout.contact')}>
      {email && (
        <li>
          <a href={`mailto:${email}`} className={`${LINK} wrap-anywhere`}>
            {email}
          </a>
        </li>
      )}
      {address && <li className={LINE}>{address}</li>}
      {phone && (
        <li>
          <a href={`tel:${phone.replace(/[^\d+]/g, '')}`} className={LINK}>
            {phone}
          </a>
        </li>
      )}
    </Column>
  );
}

export function Footer(): ReactElement {
  const { t } = useTranslation();
  const language = useLanguage();
  return (
    <footer className="on-dark border-t border-white/10 bg-ink print:hidden">
      <div className="page flex flex-col justify-between gap-12 py-16 lg:flex-row lg:py-20">
        <div className="max-w-xs">
          <Logo />
          <p className="heading-sm mt-5 font-normal text-mist">{t('layout.tagline')}</p>
          <PageLink page="profile" className="caps mt-4 inline-block py-3 text-gold hover:text-gold-pale" />
        </div>
        <div className="grid grid-cols-2 gap-x-6 gap-y-10 sm:flex sm:gap-x-20">
          <Column title={t('layout.tools')}>
            {useMenuTools().map((tool) => (
              <li key={tool.id}>
                <LocalizedLink to={toolPath(tool)} className={LINK}>
                  {tool.title[language]}
                </LocalizedLink>
              </li>
            ))}
          </Column>
          <Column title={t('layout.company')}>
            {COMPANY_PAGES.map((page) => (
              <li key={page}>
                <PageLink page={page} className={LINK} />
              </li>
            ))}
            <li>
              <a href={`/${LICENCES_FILE}`} className={LINK}>
                {t('layout.licences')}
              </a>
            </li>
          </Column>
          <ContactColumn />
        </div>
      </div>
      <div className="page">
        <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-2 border-t border-white/10 py-6">
          {/* Around New Year the server's year and the visitor's differ. */}
          <p suppressHydrationWarning className="text-sm text-mist">
            {t('layout.copyright', { year: new Date().getFullYear() })}
          </p>
          <LanguageSwitcher variant="minimal" />
        </div>
      </div>
    </footer>
  );
}
