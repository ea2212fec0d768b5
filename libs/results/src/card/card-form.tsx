import type { Language } from '@faceaura/tool-sdk';
import { Checkbox, Choice, Field } from '@faceaura/ui';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Illustration } from '../illustration';
import { formatMetric } from '../metric-format';
import { adviceTitle } from '../shown-parts';
import { LONGEST_NOTE, MOST_METRICS, mostStyles, offerFor, styleId, type CardChoices } from './card-choices';
import { groupName, type CardSource } from './card-content';

const LANGUAGES: { value: Language; label: string }[] = [
  { value: 'en', label: 'English' },
  { value: 'es', label: 'Español' },
  { value: 'hi', label: 'हिन्दी' },
];

interface CardFormProps {
  source: CardSource;
  choices: CardChoices;
  onChange(choices: CardChoices): void;
}

function Group({ title, count, children }: { title: string; count?: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 flex w-full flex-wrap items-baseline justify-between gap-x-4 border-b border-line pb-2">
        <span className="caps text-gold-deep">{title} </span>
        {count && <span className="text-sm text-muted">{count}</span>}
      </legend>
      {children}
    </fieldset>
  );
}

export function CardForm({ source, choices, onChange }: CardFormProps): ReactElement {
  const { t } = useTranslation('card');
  const { report, photo, language, text } = source;
  const { reader } = choices;
  const { groups, metrics } = offerFor(report, reader);
  const hasLines = reader === 'myself' && Boolean(report.drawing?.overlays.length);
  const set = (change: Partial<CardChoices>): void => onChange({ ...choices, ...change });

  function pick(list: 'metrics' | 'styles', id: string, most: number, label: ReactNode): ReactElement {
    const chosen = choices[list];
    const checked = chosen.includes(id);
    return (
      <Checkbox
        key={id}
        checked={checked}
        disabled={!checked && chosen.length >= most}
        onChange={() => set({ [list]: checked ? chosen.filter((each) => each !== id) : [...chosen, id] })}
      >
        {label}
      </Checkbox>
    );
  }

  return (
    // The margin keeps a focused control clear of the buttons that stick to the dialog's foot.
    <div className="min-w-0 space-y-7 [&_input]:scroll-mb-28">
      {source.translate && (
        <Choice
          label={t('card.language')}
          options={LANGUAGES}
          value={choices.language ?? language}
          onChange={(chosen) => set({ language: chosen })}
        />
      )}
      {(photo || hasLines) && reader !== 'shop' && (
        <Group title={t('card.picture')}>
          {photo && (
            <Checkbox checked={choices.showsPhoto} onChange={() => set({ showsPhoto: !choices.showsPhoto })}>
              {t('card.showPhoto')}
            </Checkbox>
          )}
          {hasLines && (
            <Checkbox checked={choices.showsLines} onChange={() => set({ showsLines: !choices.showsLines })}>
              {t('card.showLines')}
            </Checkbox>
          )}
        </Group>
      )}
      {groups.length > 0 && (
        <Group
          title={t('card.styles')}
          count={t('card.chosen', { chosen: choices.styles.length, most: mostStyles(reader) })}
        >
          {groups.map((group) => (
            <fieldset key={group.id} className="mt-3 min-w-0">
              <legend className="text-sm font-medium">{groupName(group, source, t)}</legend>
              {group.items.map((advice) =>
                pick(
                  'styles',
                  styleId(group.id, advice),
                  mostStyles(reader),
                  <>
                    {advice.illustration && (
                      <Illustration strokes={advice.illustration} className="size-11 shrink-0 bg-sand/45" />
                    )}
                    <span className="min-w-0">{adviceTitle(advice, text)}</span>
                  </>,
                ),
              )}
            </fieldset>
          ))}
        </Group>
      )}
      {metrics.length > 0 && (
        <Group
          title={t('card.metrics')}
          count={
            metrics.length > MOST_METRICS
              ? t('card.chosen', { chosen: choices.metrics.length, most: MOST_METRICS })
              : undefined
          }
        >
          {metrics.map(([id, metric]) =>
            pick(
              'metrics',
              id,
              MOST_METRICS,
              <>
                <span className="min-w-0 flex-1">{text(`metric.${id}.name`) ?? id} </span>
                <span className="text-muted">{formatMetric(metric, language).value}</span>
              </>,
            ),
          )}
        </Group>
      )}
      {reader !== 'friends' && (
        <Field
          label={t('card.note')}
          hint={t('card.noteHint', { most: LONGEST_NOTE })}
          autoComplete="off"
          maxLength={LONGEST_NOTE}
          value={choices.note}
          onChange={({ target }) => set({ note: target.value })}
        />
      )}
    </div>
  );
}
