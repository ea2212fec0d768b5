import { Button } from '@faceaura/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface StepsProps {
  title: string;
  sentences: readonly (string | undefined)[];
  step: number;
  /** Without a step, the visitor has left the steps. */
  onStep(step?: number): void;
}

export function Steps({ title, sentences, step, onStep }: StepsProps): ReactElement {
  const { t } = useTranslation('mirror');
  const isLast = step === sentences.length - 1;
  return (
    <div className="flex flex-1 flex-col justify-between gap-3 px-4 pt-4">
      <div aria-live="polite">
        <p className="caps text-gold">{t('mirror.steps.count', { step: step + 1, steps: sentences.length })}</p>
        <h3 className="heading-sm mt-1">{title}</h3>
        <p className="mt-2 leading-snug">{sentences[step]}</p>
      </div>
      <div className="flex gap-2 *:flex-1">
        <Button variant="outline" onClick={() => onStep(step > 0 ? step - 1 : undefined)}>
          {t('mirror.steps.back')}
        </Button>
        <Button variant="gold" autoFocus onClick={() => onStep(isLast ? undefined : step + 1)}>
          {t(isLast ? 'mirror.steps.done' : 'mirror.steps.next')}
        </Button>
      </div>
    </div>
  );
}
