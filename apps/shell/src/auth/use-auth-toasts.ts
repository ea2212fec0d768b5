import { useTranslation } from 'react-i18next';
import { toast } from '../toasts/toast';
import type pages from './locales/en/pages.json';

type Texts = typeof pages.auth;
type Success = keyof Texts['successes'];
type Failure = keyof Texts['failures'];
type ErrorCode = keyof Texts['errors'];

/** Supabase's name for what went wrong. A network fault has none. */
export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

export function useAuthToasts(): { success(kind: Success): void; failure(kind: Failure, error?: unknown): void } {
  const { t, i18n } = useTranslation('pages');

  /** The service speaks English, so its errors are translated by code, and shown as they are only in English. */
  function explain(error: unknown): string | undefined {
    const code = codeOf(error) as ErrorCode | undefined;
    if (typeof code !== 'string') return undefined;
    if (i18n.exists(`pages:auth.errors.${code}`)) return t(`auth.errors.${code}`);
    return i18n.language === 'en' ? (error as Error).message : undefined;
  }

  return {
    success: (kind) =>
      toast({ title: t(`auth.successes.${kind}.title`), description: t(`auth.successes.${kind}.description`) }),
    failure: (kind, error) =>
      toast({
        title: t(`auth.failures.${kind}.title`),
        description: explain(error) || t(`auth.failures.${kind}.description`),
        variant: 'destructive',
      }),
  };
}
