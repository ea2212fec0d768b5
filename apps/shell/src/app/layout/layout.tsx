import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PinOutlet } from '../../features/tool-page/pin-outlet';
import { InParts } from '../../shared/loading/in-parts';
import { onDemand } from '../../shared/loading/on-demand';
import { whenIdle } from '../../shared/loading/when-idle';
import { useFreshStart, useScrollRestoration } from '../../shared/page/page-position';
import { useToast } from '../../shared/toasts/toast';
import { Footer } from './footer';
import { Header } from './header';
import { LanguageSuggestion } from './language-suggestion';

const Toaster = onDemand(() => import('./toaster'), { fallback: null });

function ToastOutlet(): ReactNode {
  const { shown } = useToast();
  // Many toasts say that the network has failed, which is too late to fetch their code.
  useEffect(() => whenIdle(Toaster.preload), []);
  return shown && <Toaster key={shown.id} shown={shown} />;
}

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const main = useRef<HTMLElement>(null);
  useFreshStart(main);
  useScrollRestoration();
  return (
    <InParts>
      <a href="#main" className="caps fixed top-3 left-3 z-50 bg-gold px-5 py-3 not-focus:sr-only print:hidden">
        {t('layout.skip')}
      </a>
      <PinOutlet />
      <Header />
      {/* As tall as the screen, so that a page which loads late moves no footer that is in view. */}
      <main ref={main} id="main" tabIndex={-1} className="min-h-svh outline-none print:min-h-0">
        {children}
      </main>
      <Footer />
      <LanguageSuggestion />
      <ToastOutlet />
    </InParts>
  );
}
