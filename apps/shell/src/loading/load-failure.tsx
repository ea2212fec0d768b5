import { Button, Heading, Panel } from '@faceaura/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function LoadFailure({ onRetry, testId }: { onRetry(): void; testId?: string }): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel
      role="alert"
      data-testid={testId}
      className="mx-auto my-12 max-w-[min(36rem,100vw-2.5rem)] text-center text-ink"
    >
      <Heading>{t('loading.failed.title')}</Heading>
      <p className="mt-3 text-muted">{t('loading.failed.description')}</p>
      <Button data-testid="try-again" className="mt-6" onClick={onRetry}>
        {t('loading.failed.retry')}
      </Button>
    </Panel>
  );
}
