import { Button } from '@faceaura/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSiteData } from '../app/site-data';
import { useLanguage } from '../i18n/language';
import { setPin, type PinState } from './pins';

/** Shows on every page, so that nobody mistakes a pinned release for what visitors get. */
export default function PinBanner({ pins, refusedToolId }: PinState): ReactElement {
  const { t } = useTranslation('tools');
  const language = useLanguage();
  const { catalogue } = useSiteData();
  const titleOf = (toolId: string): string => catalogue.find(({ id }) => id === toolId)?.title[language] ?? toolId;

  function reset(): void {
    for (const toolId of Object.keys(pins)) setPin(toolId);
    // The tab keeps the release that it has opened, so only a new page load can leave it.
    location.assign(location.pathname);
  }

  return (
    <section aria-label={t('pins.label')} className="bg-gold-pale print:hidden">
      <div className="page flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-2.5">
        <div role="status" className="text-sm">
          {Object.entries(pins).map(([toolId, version]) => (
            <p key={toolId}>{t('pins.pinned', { tool: titleOf(toolId), version })}</p>
          ))}
          {refusedToolId && <p>{t('pins.refused', { tool: titleOf(refusedToolId) })}</p>}
        </div>
        <Button size="sm" onClick={reset}>
          {t('pins.reset')}
        </Button>
      </div>
    </section>
  );
}
