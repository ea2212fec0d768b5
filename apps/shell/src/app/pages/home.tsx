import { useEffect, type ReactElement } from 'react';
import { HomePage } from '../../features/site/home/home-page';
import { useLanguage } from '../../shared/i18n/language';
import { whenIdle } from '../../shared/loading/when-idle';
import { useSiteData } from '../../shared/site-data';

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** The home page. It fetches the code of the most wanted tools while the browser is idle. Their models wait for a photo. */
export function Home({ prefetched }: { prefetched: string[] }): ReactElement {
  const { catalogue } = useSiteData();
  const language = useLanguage();
  useEffect(() => {
    if (savesData()) return;
    return whenIdle(async () => {
      const { toolOpener } = await import('../../shared/releases/tool-opener');
      const offered = catalogue.filter(({ id }) => prefetched.includes(id));
      await Promise.allSettled(offered.map(({ id }) => toolOpener.prefetch(id, language)));
    });
  }, [catalogue, language, prefetched]);
  return <HomePage />;
}
