import { Eyebrow, Heading } from '@faceaura/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ToolGrid } from '../catalogue/tool-grid';
import { useMenuTools } from '../catalogue/tools';

export function HomePage(): ReactElement {
  const { t } = useTranslation('home');
  return (
    <>
      <section className="on-dark bg-ink py-28 text-center">
        <Eyebrow>{t('hero.badge')}</Eyebrow>
        <Heading level={1} size="xl" className="mt-4">
          {t('hero.title')}
        </Heading>
      </section>
      <section id="tools-section" className="page py-20">
        <ToolGrid tools={useMenuTools()} />
      </section>
    </>
  );
}
