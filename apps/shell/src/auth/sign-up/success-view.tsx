import { Button } from '@faceaura/ui';
import { ArrowUpRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LocalizedLink } from '../../i18n/localized-link';
import { AuthView } from '../screens/auth-view';
import { readReturnPath } from '../session/return-path';
import { dropSession } from '../session/session';
import { mailSiteOf } from './mail-site';

export function SuccessView({ email, onReset }: { email: string; onReset(): void }): ReactElement {
  const { t } = useTranslation('pages');
  const [returnPath] = useState(readReturnPath);
  const { name, url } = mailSiteOf(email);
  return (
    <AuthView takesFocus title={t('auth.success.title')} lead={t('auth.success.lead')} email={email}>
      <Button asChild size="lg">
        <LocalizedLink replace to={returnPath}>
          {t('auth.success.continue')}
        </LocalizedLink>
      </Button>
      <Button asChild variant="outline">
        <a href={url} target="_blank" rel="noreferrer">
          <span className="wrap-anywhere">{t('auth.success.checkMail', { provider: name })}</span>
          <ArrowUpRight aria-hidden strokeWidth={1.5} />
        </a>
      </Button>
      <Button asChild variant="outline">
        <LocalizedLink replace to="/auth/sign-in">
          {t('auth.success.signIn')}
        </LocalizedLink>
      </Button>
      <p className="text-center text-[0.9375rem] text-muted">
        <span>{t('auth.success.wrongAddress')} </span>
        <Button variant="link" size="sm" className="text-ink" onClick={() => dropSession().then(onReset)}>
          {t('auth.success.tryAgain')}
        </Button>
      </p>
    </AuthView>
  );
}
