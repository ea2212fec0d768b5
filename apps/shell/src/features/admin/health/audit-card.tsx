import type { AuditEntry, AuditLog } from '@faceaura/api-schema';
import { Button } from '@faceaura/ui';
import { useInfiniteQuery, type InfiniteData, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '../../../shared/session/account';
import { ADMIN_KEY, ADMIN_QUERY, readAdmin, REFRESH_MS } from '../admin-api';
import { useFormats } from '../formats';
import { Answer } from '../parts/answer';
import { Card } from '../parts/card';
import { actorOf } from './actor-of';

type AuditQuery = UseInfiniteQueryResult<InfiniteData<AuditLog>>;

export function useAuditLog(): AuditQuery {
  return useInfiniteQuery({
    ...ADMIN_QUERY,
    queryKey: [ADMIN_KEY, 'audit'],
    queryFn: ({ pageParam }) => readAdmin<AuditLog>(`audit${pageParam}`),
    initialPageParam: '',
    getNextPageParam: ({ entries, more }) => (more ? `?before=${entries.at(-1)?.id}` : undefined),
    refetchInterval: REFRESH_MS,
  });
}

function Entry({ entry }: { entry: AuditEntry }): ReactElement {
  const { t } = useTranslation('admin');
  const format = useFormats();
  const actor = actorOf(entry, useAccount().user?.id);
  const { at, tool, action, actorName, version, percent = 100, evidence } = entry;
  return (
    <li className="grid gap-x-6 border-t border-line py-3 text-sm md:grid-cols-4">
      <time dateTime={at} className="text-muted tabular-nums">
        {format.time(at)}
      </time>
      <div className="min-w-0 md:col-span-2">
        <p className={clsx(action === 'withdraw' && 'font-medium text-danger')}>
          {t(`audit.action.${action}`, { tool, version, share: format.share(percent, 100) })}
        </p>
        {evidence && (
          <p className="text-muted">
            {t(evidence.of ? 'audit.withdrawalForCrashes' : 'audit.withdrawal', { ...evidence })}
          </p>
        )}
      </div>
      <p className="min-w-0 text-muted md:text-right">{t(`audit.actor.${actor}`, { name: actorName })}</p>
    </li>
  );
}

export function AuditCard({ log }: { log: AuditQuery }): ReactElement {
  const { t } = useTranslation('admin');
  const isEmpty = log.data?.pages[0].entries.length === 0;
  return (
    <Card name="audit" empty={isEmpty && t('audit.empty')} className="mt-6">
      <Answer query={log}>
        {({ pages }) => (
          <>
            <ol>{pages.flatMap(({ entries }) => entries.map((entry) => <Entry key={entry.id} entry={entry} />))}</ol>
            {log.hasNextPage && (
              <Button variant="outline" size="sm" className="mt-4" onClick={() => void log.fetchNextPage()}>
                {t('frame.older')}
              </Button>
            )}
          </>
        )}
      </Answer>
    </Card>
  );
}
