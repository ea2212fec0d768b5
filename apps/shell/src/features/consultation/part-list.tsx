import { storedText } from '@faceaura/scan-flow';
import { Button, Heading, Notice, PathIcon, Spinner } from '@faceaura/ui';
import { MoveRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../shared/i18n/language';
import { LocalizedLink } from '../../shared/i18n/localized-link';
import { RESULTS_PATH, resultState } from '../../shared/results-link';
import { toolPath } from '../../shared/tools';
import type { Part } from './use-consultation';

const ROW = 'flex min-h-12 w-full items-center gap-3 py-1.5 text-left leading-tight';

function PartRow({ part: { entry, record, status, run } }: { part: Part }): ReactElement {
  const { t } = useTranslation('consultation');
  const language = useLanguage();
  const name = (
    <>
      <PathIcon path={entry.icon} strokeWidth={0.9} className="size-7 shrink-0 text-gold-deep" />
      <span className="min-w-0 flex-1">
        <span className={record && 'block text-sm text-muted'}>{entry.title[language]} </span>
        {record && (
          <span className="font-medium">
            {storedText(record.result, language, `verdict.${record.result.report.verdict}.name`)}
          </span>
        )}
        {status === 'refused' && <span className="block text-sm text-muted">{t('consultation.gap.refused')}</span>}
      </span>
    </>
  );

  if (record || status === 'refused') {
    const link = record ? { to: RESULTS_PATH, state: resultState(record.id) } : { to: toolPath(entry) };
    return (
      <LocalizedLink {...link} className={`${ROW} hover:text-gold-deep`}>
        {name}
        <MoveRight aria-hidden strokeWidth={1} className="size-5 shrink-0 text-gold-deep" />
      </LocalizedLink>
    );
  }
  return (
    <button
      type="button"
      aria-busy={status === 'pending'}
      onClick={run}
      className={`${ROW} cursor-pointer hover:text-gold-deep`}
    >
      {name}
      {status === 'pending' ? (
        <Spinner />
      ) : (
        <span className="caps text-gold-deep">{t('consultation.results.run')}</span>
      )}
    </button>
  );
}

/** The way to each tool's full result, and to those that run only when asked. */
export function PartList({ parts }: { parts: readonly Part[] }): ReactElement {
  const { t } = useTranslation('consultation');
  return (
    <section className="print:hidden">
      <Heading>{t('consultation.results.title')}</Heading>
      <ul className="mt-2 grid gap-x-10 *:border-b *:border-line md:grid-cols-2">
        {parts.map((part) => (
          <li key={part.entry.id}>
            <PartRow part={part} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Where a tool's advice would have been. */
export function Gap({ part: { entry, run } }: { part: Part }): ReactElement {
  const { t } = useTranslation('consultation');
  const tool = entry.title[useLanguage()];
  return (
    <Notice
      data-testid="tool-error"
      data-tool={entry.id}
      role="status"
      tone="warning"
      title={t('consultation.gap.failed', { tool })}
      className="print:hidden"
    >
      <Button data-testid="try-again" variant="outline" size="sm" className="mt-2 text-ink" onClick={run}>
        {t('consultation.gap.tryAgain')}
      </Button>
    </Notice>
  );
}
