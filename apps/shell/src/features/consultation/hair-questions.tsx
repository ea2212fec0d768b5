import { useStayPut } from '@faceaura/results';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PreferenceQuestion } from '../../shared/preferences/preference-form';
import { usePreferences } from '../../shared/preferences/preferences';
import type { Preference } from '../../shared/preferences/questions';

export const HAIR_QUESTIONS: Preference[] = ['texture', 'length'];

/** A photo tells neither, and they change the cuts most. The second appears once the first is answered. */
export function HairQuestions(): ReactElement {
  const { t } = useTranslation('consultation');
  const { texture, length } = usePreferences().answers;
  const box = useRef<HTMLDivElement>(null);
  const stayPut = useStayPut(box);
  return (
    <div
      ref={box}
      onClickCapture={stayPut}
      className="grid gap-x-10 gap-y-3 border border-gold/60 bg-sand p-4 md:grid-cols-2"
    >
      <p className="heading-sm md:col-span-2">{t('consultation.ask.hair')}</p>
      {HAIR_QUESTIONS.slice(0, texture || length ? undefined : 1).map((name) => (
        <PreferenceQuestion key={name} name={name} />
      ))}
    </div>
  );
}
