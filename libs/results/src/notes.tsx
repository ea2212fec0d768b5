import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from './wording';

export function Notes({ ids }: { ids: readonly string[] }): ReactElement | null {
  const { t } = useTranslation('tools');
  const { text } = useWording();
  if (ids.length === 0) return null;

  return (
    <section className="break-inside-avoid">
      <h2 className="caps text-muted">{t('results.notes')}</h2>
      <ul className="mt-3 space-y-3 border-l border-gold pl-5 text-[0.9375rem] text-muted">
        {ids.map((id) => (
          <li key={id}>{text(`note.${id}`)}</li>
        ))}
      </ul>
    </section>
  );
}
