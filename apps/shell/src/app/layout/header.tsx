import { Button } from '@faceaura/ui';
import { clsx } from 'clsx';
import { Bookmark } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { ButtonLink } from '../../shared/i18n/localized-link';
import { onDemand } from '../../shared/loading/on-demand';
import { useScrolledPast } from '../../shared/page/scrolling';
import { PROFILE_PATH } from '../../shared/paths';
import { AccountSlot } from './account-slot';
import { LanguageSwitcher } from './language-switcher';
import { Logo } from './logo';
import { MainMenu } from './main-menu';

const SHRINK_AFTER_PX = 20;

const Drawer = onDemand(() => import('./drawer'), { fallback: null });

/** Apart from its content, so that scrolling does not draw the menus again. */
function Bar({ children }: { children: ReactNode }): ReactElement {
  const isShrunk = useScrolledPast(SHRINK_AFTER_PX);
  return (
    <header
      className={clsx(
        'on-dark sticky top-0 z-40 border-b border-white/10 bg-ink duration-300 motion-safe:transition-[height,margin] print:hidden',
        // The margin takes up what the height gives, so the page below stays still.
        isShrunk ? 'mb-4 h-16' : 'h-20',
      )}
    >
      {children}
    </header>
  );
}

export function Header(): ReactElement {
  const { t } = useTranslation();
  // The drawer belongs to the history entry that it was opened on, so following any link in it closes it.
  const { key } = useLocation();
  const [openedOn, setOpenedOn] = useState<string>();
  if (openedOn && openedOn !== key) setOpenedOn(undefined);
  return (
    <Bar>
      <div className="page flex h-full items-center gap-1 lg:gap-4">
        <div className="flex flex-1">
          <Logo />
        </div>
        <MainMenu />
        <div className="flex items-center justify-end gap-1 lg:flex-1 lg:gap-3">
          <LanguageSwitcher variant="compact" />
          <ButtonLink
            variant="ghost"
            size="icon"
            className="-mx-1 max-sm:hidden lg:-mx-3"
            to={PROFILE_PATH}
            aria-label={t('layout.pages.profile')}
            title={t('layout.pages.profile')}
          >
            <Bookmark aria-hidden strokeWidth={1.25} />
          </ButtonLink>
          <div className="hidden lg:block">
            <AccountSlot placement="header" />
          </div>
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('layout.openMenu')}
            aria-haspopup="dialog"
            className="-mr-2 lg:hidden"
            onClick={() => setOpenedOn(key)}
          >
            <svg aria-hidden viewBox="0 0 20 20" stroke="currentColor">
              <path d="M0 4.5h20M0 10.5h20M7 16.5h13" />
            </svg>
          </Button>
        </div>
      </div>
      {openedOn && <Drawer onClose={() => setOpenedOn(undefined)} />}
    </Bar>
  );
}
