import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { loadTexts } from '../i18n/create-i18n';
import { useLanguage } from '../i18n/language';
import { findFailureCause } from '../loading/failure-cause';
import { toast } from '../toasts/toast';
import { useHistoryDialog } from './use-history-dialog';

interface LazyDialog<Code, Wish> {
  isLoading: boolean;
  open(wish?: Wish): void;
  close(): void;
  /** Present while it is open. */
  shown?: { code: Code; wish?: Wish };
}

/** A dialog whose code and texts are fetched when it is first opened. A toast tells of a failure. */
export function useLazyDialog<Code, Wish>(name: 'card' | 'mirror', load: () => Promise<Code>): LazyDialog<Code, Wish> {
  const { t, i18n } = useTranslation(['tools', 'common']);
  const language = useLanguage();
  const [isLoading, setLoading] = useState(false);
  const [loaded, setLoaded] = useState<{ code: Code; wish?: Wish }>();
  const { isOpen, open, close } = useHistoryDialog();

  async function loadAndOpen(wish?: Wish): Promise<void> {
    setLoading(true);
    try {
      const [code] = await Promise.all([load(), loadTexts(i18n, language, [name])]);
      setLoaded({ code, wish });
      open();
    } catch (error) {
      console.error(error);
      const isOutdated = (await findFailureCause()) === 'updated';
      const description = isOutdated ? t('common:loading.updated.description') : t('resultsPage.card.retry');
      toast({ title: t(`resultsPage.${name}.failed`), description, variant: 'destructive' });
    } finally {
      setLoading(false);
    }
  }

  return {
    isLoading,
    close,
    open: (wish) => void (isLoading || loadAndOpen(wish)),
    shown: isOpen ? loaded : undefined,
  };
}
