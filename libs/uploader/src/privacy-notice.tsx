import { Button } from '@faceaura/ui';
import { clsx } from 'clsx';
import { Check, ShieldCheck } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useScanSession, type Subject } from './session';

interface PrivacyNoticeProps {
  about: Subject | 'measurements';
  /** The button goes once it is pressed, so the caller says where the keyboard goes on. */
  onConsent(): void;
}

/** Says what is inferred, kept and sent, and takes the one click that a first scan needs. */
export function PrivacyNotice({ about, onConsent }: PrivacyNoticeProps): ReactElement {
  const { t } = useTranslation('tools');
  const { state, hasConsent, giveConsent, Link } = useScanSession();
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();
  const isAwaited = state.phase === 'awaiting-consent';

  useEffect(() => {
    if (isAwaited) button.current?.focus();
  }, [isAwaited]);

  return (
    <section
      aria-labelledby={`${id}-title`}
      className={clsx('border-t border-line px-5 py-6 transition-colors sm:px-8', isAwaited && 'bg-gold-pale/50')}
    >
      <h2 id={`${id}-title`} className="flex items-center gap-2.5 font-medium">
        <ShieldCheck aria-hidden strokeWidth={1.25} className="size-5 shrink-0 text-gold-deep" />
        <span>{t('uploader.notice.title')}</span>
      </h2>
      <p id={`${id}-text`} className="mt-2 text-sm leading-relaxed text-muted">
        <span>{t(`uploader.notice.${about}`)}</span>{' '}
        <span>{t(about === 'measurements' ? 'uploader.notice.keptResults' : 'uploader.notice.keptPhoto')}</span>{' '}
        <Link to="/privacy-policy" className="text-ink underline decoration-gold underline-offset-4">
          {t('uploader.notice.policy')}
        </Link>
      </p>
      {!hasConsent && (
        <Button
          ref={button}
          data-testid="consent"
          variant={isAwaited ? 'default' : 'outline'}
          aria-describedby={`${id}-text`}
          className="mt-4 w-full scroll-mb-8 sm:w-auto"
          onClick={() => {
            giveConsent();
            onConsent();
          }}
        >
          <Check aria-hidden strokeWidth={1.5} />
          <span>{t('uploader.notice.consent')}</span>
        </Button>
      )}
    </section>
  );
}
