import { Button, Choice, Dialog, Notice, Spinner } from '@faceaura/ui';
import { clsx } from 'clsx';
import { useCallback, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CardButtons } from './card-buttons';
import {
  firstChoices,
  openingChoices,
  readersOf,
  type CardChoices,
  type CardDraft,
  type CardWish,
} from './card-choices';
import { cardContent, describeCard, type CardSource } from './card-content';
import { CardForm } from './card-form';
import { PressToSave } from './press-to-save';
import { PrintSheet } from './print-sheet';
import { useCard } from './use-card';

export interface CardDialogProps {
  /** Read once, as the dialog opens. */
  source: CardSource;
  /** What `onDraft` last gave, if the dialog was open before. */
  draft?: CardDraft;
  wish?: CardWish;
  onDraft(draft: CardDraft): void;
  onClose(): void;
}

/** Lets the visitor put a card together from any Report, and save, print or share it. */
export function CardDialog(props: CardDialogProps): ReactElement {
  const { t, i18n } = useTranslation('card');
  const [source] = useState(props.source);
  const [choices, setChoices] = useState(() => openingChoices(source.report, props.draft, props.wish));
  const content = useCallback(async () => {
    const { language = source.language } = choices;
    if (!i18n.hasResourceBundle(language, 'card')) await i18n.reloadResources(language, 'card');
    if (!i18n.hasResourceBundle(language, 'card')) throw new Error('The card’s texts did not load.');
    const translated = { ...source, language, ...source.translate?.(language) };
    return cardContent(translated, choices, i18n.getFixedT(language, 'card'));
  }, [source, choices, i18n]);
  const { latest, current, hasFailed } = useCard(content, `faceaura-${source.report.tool}.png`);
  const [isShownAlone, setShownAlone] = useState(false);

  function choose(next: CardChoices): void {
    setChoices(next);
    props.onDraft({ report: source.report, choices: next });
  }

  return (
    <Dialog
      open
      onOpenChange={props.onClose}
      title={t('card.title')}
      description={t('card.lead')}
      closeLabel={t('card.close')}
      className="max-w-5xl! pb-0!"
    >
      <Choice
        label={t('card.reader.label')}
        hideLabel
        options={readersOf(source.report).map((value) => ({ value, label: t(`card.reader.${value}`) }))}
        value={choices.reader}
        onChange={(reader) =>
          choose({
            ...firstChoices(source.report, reader),
            note: choices.note,
            language: choices.language,
            showsPhoto: Boolean(props.wish?.showsPhoto) && choices.showsPhoto,
          })
        }
        className="mb-5 max-sm:has-[label:nth-child(5)]:[&_label]:basis-1/4 max-sm:[&_label]:grow max-sm:[&_label]:justify-center max-sm:[&_label]:px-2"
      />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-7 md:grid-cols-[7fr_5fr]">
        <div
          role="group"
          aria-label={t('card.title')}
          aria-busy={!current && !hasFailed}
          tabIndex={0}
          className="min-w-0 md:sticky md:-top-4"
        >
          {hasFailed ? (
            <Notice role="alert" tone="danger" title={t('card.failed')}>
              <Button variant="outline" size="sm" className="mt-2" onClick={() => setChoices({ ...choices })}>
                {t('card.tryAgain')}
              </Button>
            </Notice>
          ) : latest ? (
            <img
              src={latest.url}
              alt={t('card.preview', { content: describeCard(latest.content) })}
              className={clsx(
                'mx-auto border border-line shadow-lg transition-opacity md:max-h-[calc(100dvh-10rem)]',
                !current && 'opacity-60',
              )}
            />
          ) : (
            <Spinner
              label={t('card.drawing')}
              className="mx-auto aspect-2/3 max-h-[calc(100dvh-10rem)] w-full bg-ivory"
            />
          )}
        </div>
        <CardForm {...{ source, choices }} onChange={choose} />
      </div>
      <div className="sticky bottom-0 -mx-6 mt-7 border-t border-line bg-white px-6 py-4 sm:-mx-10 sm:px-10">
        <CardButtons file={current?.file} onShowAlone={() => setShownAlone(true)} />
      </div>
      <PrintSheet url={current?.url} />
      {isShownAlone && current && <PressToSave card={current} onClose={() => setShownAlone(false)} />}
    </Dialog>
  );
}
