import { readPass } from '@faceaura/api-schema';
import type { PinState } from '@faceaura/tool-host';
import { Button } from '@faceaura/ui';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSiteData } from '../../shared/site-data';
import { useLanguage } from '../../shared/i18n/language';
import { pins } from '../../shared/releases/pins';

/** Shows on every page, so that nobody mistakes a pinned release for what visitors get. */
export default function PinBanner({ passes, refusedToolId }: PinState): ReactElement {
  const { t } = useTranslation('tools');
  const language = useLanguage();
  const { catalogue, paused = [] } = useSiteData();
  const titleOf = (toolId: string): string =>
    [...catalogue, ...paused].find(({ id }) => id === toolId)?.title[language] ?? toolId;
  const times = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' });

  // A pin that the server has stopped honouring goes without waiting for its tool to be opened.
  useEffect(() => {
    const stored = Object.entries(pins.state.getState().passes);
    void Promise.allSettled(stored.map(([toolId, pass]) => pins.redeem(toolId, pass)));
  }, []);

  function reset(): void {
    pins.reset();
    // The tab keeps the release that it has opened, so only a new page load can leave it.
    location.assign(location.pathname);
  }

  return (
    <section aria-label={t('pins.label')} className="bg-gold-pale print:hidden">
      <div className="page flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-2.5">
        <div role="status" className="text-sm">
          {Object.entries(passes).map(([toolId, pass]) => {
            const { version, expires = 0 } = readPass(pass) ?? {};
            return (
              <p key={toolId}>
                {t('pins.pinned', { tool: titleOf(toolId), version, until: times.format(expires * 1000) })}
              </p>
            );
          })}
          {refusedToolId && <p>{t('pins.refused', { tool: titleOf(refusedToolId) })}</p>}
        </div>
        <Button size="sm" onClick={reset}>
          {t('pins.reset')}
        </Button>
      </div>
    </section>
  );
}
