import type { Options, Question } from '@faceaura/tool-sdk';
import { Choice, Panel } from '@faceaura/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from './wording';

interface QuestionsProps {
  questions: readonly Question[];
  onRevise?(options: Options): void;
}

export function Questions({ questions, onRevise }: QuestionsProps): ReactElement | null {
  const { t } = useTranslation('tools');
  const { text } = useWording();
  if (questions.length === 0) return null;

  return (
    <Panel as="section" flush className="break-inside-avoid p-5 sm:p-7">
      <h2 className="heading-sm">{t('results.questions.title')}</h2>
      <p className="mt-1 text-[0.9375rem] text-muted">{t('results.questions.text')}</p>
      {questions.map(({ option, choices, answer }) => (
        <Choice
          key={option}
          label={text(`question.${option}.name`) ?? option}
          options={choices.map((value) => ({ value, label: text(`question.${option}.choice.${value}`) ?? value }))}
          value={answer}
          disabled={!onRevise}
          onChange={(value) => onRevise?.({ [option]: value })}
          className="mt-5 [&_legend]:mb-3 [&_legend]:text-base"
        />
      ))}
    </Panel>
  );
}
