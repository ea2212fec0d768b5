import { Heading } from '@faceaura/ui';
import { ScanFace } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** `children` are the ways to a first result. */
export function EmptyState({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <>
      <div className="mx-auto mb-12 flex max-w-xl flex-col items-center text-center">
        <ScanFace aria-hidden strokeWidth={0.5} className="size-20 text-gold-deep" />
        <Heading level={1} size="lg" className="mt-6">
          {t('results.empty.title')}
        </Heading>
        <p className="mt-4 text-lg text-muted">{t('results.empty.text')}</p>
      </div>
      {children}
    </>
  );
}
