import { EmptyState } from '@faceaura/results';
import { Deferred } from '@faceaura/ui';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { PageSpinner } from '../../shared/loading/page-spinner';
import { useTopOnChange } from '../../shared/page/page-position';
import { ToolGrid } from '../../shared/page/tool-grid';
import { resultIdOf } from '../../shared/results-link';
import { useToday } from '../../shared/scan/today';
import { useSiteData } from '../../shared/site-data';
import { AfterResult } from './after-result';
import { OpenResult } from './open-result';
import type { ResultParts } from './result-parts';

/** The result that the history names, or else today's latest. */
export function ResultsRoute({ parts }: { parts: ResultParts }): ReactElement {
  const { t } = useTranslation('tools');
  const { catalogue } = useSiteData();
  const { results, photos, isLoaded } = useToday();
  const wantedId = resultIdOf(useLocation().state);
  const record = results.find(({ id }) => id === wantedId) ?? results.at(0);
  const photo = photos.find(({ id }) => id === record?.photoId);

  // One result leads to another without a change of path, which is all that the layout watches.
  useTopOnChange(record?.id);

  if (!isLoaded) return <PageSpinner label={t('resultsPage.loading')} />;
  return (
    <div className="page pt-8 pb-20 sm:pt-14 sm:pb-28 print:p-0">
      {record ? (
        <Fragment key={record.id}>
          <OpenResult {...{ record, photo, parts }} />
          <Deferred>
            <AfterResult {...{ record, photo, parts }} />
          </Deferred>
        </Fragment>
      ) : (
        <EmptyState>
          <h2 className="sr-only">{t('resultsPage.chooseTool')}</h2>
          <ToolGrid tools={catalogue} />
        </EmptyState>
      )}
    </div>
  );
}
