import type { CardDialogProps } from '@faceaura/results';
import { Button, Spinner } from '@faceaura/ui';
import { IdCard } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { loadTexts } from '../i18n/create-i18n';
import { findFailureCause } from '../loading/failure-cause';
import { toast } from '../toasts/toast';

export function CardButton({ source }: Pick<CardDialogProps, 'source'>): ReactElement {
  const { t, i18n } = useTranslation(['tools', 'common']);
  const [isLoading, setLoading] = useState(false);
  const [shown, setShown] = useState<{ Dialog: ComponentType<CardDialogProps> }>();

  async function open(): Promise<void> {
    setLoading(true);
    try {
      const [code] = await Promise.all([import('./card-dialog'), loadTexts(i18n, source.language, ['card'])]);
      setShown({ Dialog: code.default });
    } catch (error) {
      console.error(error);
      const isOutdated = (await findFailureCause()) === 'updated';
      const description = isOutdated ? t('common:loading.updated.description') : t('resultsPage.card.retry');
      toast({ title: t('resultsPage.card.failed'), description, variant: 'destructive' });
    } finally {
      setLoading(false);
    }
  }

  return (
    <>
      <Button aria-haspopup="dialog" aria-busy={isLoading} onClick={() => isLoading || open()}>
        {isLoading ? <Spinner /> : <IdCard aria-hidden strokeWidth={1.5} />}
        <span>{t('resultsPage.card.action')}</span>
      </Button>
      {shown && <shown.Dialog source={source} onClose={() => setShown(undefined)} />}
    </>
  );
}
