import type { Language, StoredResult } from '@faceaura/contract';
import type { CardDialogProps, CardWish } from '@faceaura/results';
import { storedText, TITLE_KEY } from '@faceaura/scan-flow';
import { Button, Spinner } from '@faceaura/ui';
import { IdCard } from 'lucide-react';
import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLazyDialog } from './use-lazy-dialog';

interface CardMaker {
  /** May be drawn in several places. */
  button: ReactElement;
  /** For a button of the caller's own. */
  open(wish?: CardWish): void;
  /** To be drawn once. */
  dialog: ReactNode;
}

/** A result's own words in one language, for a card that is not in the page's. */
export function storedWording(
  result: StoredResult,
  language: Language,
): Pick<CardDialogProps['source'], 'text' | 'toolTitle'> {
  const text = (key: string): string | undefined => storedText(result, language, key);
  return { text, toolTitle: text(TITLE_KEY) ?? result.report.tool };
}

/** What the visitor ticked and wrote is still there when they open the card again. */
export function useCardMaker(source: CardDialogProps['source']): CardMaker {
  const { t } = useTranslation('tools');
  const [draft, setDraft] = useState<CardDialogProps['draft']>();
  const { isLoading, open, close, shown } = useLazyDialog<ComponentType<CardDialogProps>, CardWish>(
    'card',
    async () => (await import('./card-dialog')).default,
  );

  return {
    button: (
      <Button aria-haspopup="dialog" aria-busy={isLoading} onClick={() => open()}>
        {isLoading ? <Spinner /> : <IdCard aria-hidden strokeWidth={1.5} />}
        <span>{t('resultsPage.card.action')}</span>
      </Button>
    ),
    open,
    dialog: shown && <shown.code {...{ source, draft }} wish={shown.wish} onDraft={setDraft} onClose={close} />,
  };
}
