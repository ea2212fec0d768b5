import { Heading } from '@faceaura/ui';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function TakeAlong({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation('tools');
  return (
    <section className="flex flex-wrap items-center justify-between gap-x-12 gap-y-6 rounded-xs border-t-2 border-gold bg-sand p-5 sm:p-10 print:hidden">
      <div className="max-w-lg">
        <Heading>{t('results.takeAlong.title')}</Heading>
        <p className="mt-2 text-muted">{t('results.takeAlong.text')}</p>
      </div>
      <div className="max-sm:w-full">{children}</div>
    </section>
  );
}
