import type { ModeratedReview } from '@faceaura/api-schema';
import { Button, Panel } from '@faceaura/ui';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_ENTRIES } from '../../i18n/language';
import { Stars } from '../../reviews/stars';
import { useFormats } from '../formats';

export type Decision = 'approved' | 'rejected';

export interface ReviewItemProps {
  review: ModeratedReview;
  isBusy: boolean;
  onDecide(decision: Decision): void;
}

export function ReviewItem({ review, isBusy, onDecide }: ReviewItemProps): ReactElement {
  const { t } = useTranslation(['admin', 'common']);
  const format = useFormats();
  const commentId = useId();
  const { tool, stars, comment, language, status, updatedAt } = review;
  const decisions = (['approved', 'rejected'] as const).filter((decision) => decision !== status);
  return (
    <Panel as="li" flush className="flex flex-col justify-between gap-4 p-5 sm:px-8 md:flex-row md:items-center">
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-3 text-sm text-muted">
          <Stars value={stars} label={t('common:ratings.stars', { count: stars })} />
          <span>{[format.tool(tool), LANGUAGE_ENTRIES[language].name, format.time(updatedAt)].join(' · ')}</span>
        </p>
        <p id={commentId} lang={language} dir="auto" className="mt-2 max-w-3xl overflow-hidden whitespace-pre-line">
          {comment}
        </p>
      </div>
      <div className="flex shrink-0 gap-2">
        {decisions.map((decision) => (
          <Button
            key={decision}
            size="sm"
            variant={decision === 'approved' ? 'default' : 'outline'}
            aria-describedby={commentId}
            disabled={isBusy}
            onClick={() => onDecide(decision)}
          >
            {t(`reviews.decide.${decision}`)}
          </Button>
        ))}
      </div>
    </Panel>
  );
}
