import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocalizedNavigate } from '../../../shared/i18n/localized-link';
import { PageSpinner } from '../../../shared/loading/page-spinner';
import { useAccount } from '../../../shared/session/account';
import { useAuthToasts } from '../forms/use-auth-action';
import { pathAfterSignIn, readReturnPath } from '../session/return-path';
import { useAuthLink } from './use-auth-link';

/** Where Google and mailed links return. */
export default function CallbackPage(): ReactElement {
  const { t } = useTranslation('pages');
  const navigate = useLocalizedNavigate();
  const toasts = useAuthToasts();
  // Read now: the tab that asked for the link clears it as soon as this one has signed in.
  const [returnPath] = useState(readReturnPath);
  useAuthLink(({ outcome, error }) => {
    // On a phone the toast would cover the button that saves the new password.
    if (outcome === 'signed-in' && !useAccount.getState().user?.needsPassword) toasts.success('welcome');
    if (outcome === 'refused') toasts.failure('callback', error);
    if (outcome === 'crashed') toasts.failure('callbackCrash');
    navigate(outcome === 'signed-in' ? pathAfterSignIn(returnPath) : '/auth/sign-in', { replace: true });
  });
  return <PageSpinner label={t('auth.completing')} />;
}
