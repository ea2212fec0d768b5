import type { ReleaseStatus } from '@faceaura/api-schema';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_FIGURE, useFormats } from '../formats';
import { Badge } from '../parts/badge';
import { isOften } from './trouble';

function Fact({ name, note, children }: { name: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0">
      <dt className="text-sm text-muted">{name}</dt>
      <dd>
        {children} {note && <span className="text-sm text-muted">{note}</span>}
      </dd>
    </div>
  );
}

function Rate({
  name,
  none,
  failures,
  tries,
}: {
  name: string;
  none: string;
  failures: number;
  tries: number;
}): ReactElement {
  const { t } = useTranslation('admin');
  const format = useFormats();
  return (
    <Fact name={name} note={tries > 0 ? t('release.failedOf', { failures, loads: tries }) : none}>
      {tries > 0 && (
        <span className={clsx(isOften(failures, tries) && 'font-medium text-danger')}>
          {format.share(failures, tries)}
        </span>
      )}
    </Fact>
  );
}

interface ReleaseRowProps {
  release: ReleaseStatus;
  isReachable: boolean;
  children?: ReactNode;
}

export function ReleaseRow({ release, isReachable, children }: ReleaseRowProps): ReactElement {
  const { t } = useTranslation('admin');
  const format = useFormats();
  const { version, role, revoked, percent, source, publishedAt, loads, failures, runs, faults, meanLoadMs } = release;
  return (
    <li className="mt-4 border-t border-line pt-4">
      <dl className="grid grid-cols-2 gap-4 tabular-nums sm:grid-cols-4 xl:grid-cols-7">
        <Fact name={revoked ? t('release.revoked') : t(`release.role.${role}`)}>
          <span className="font-medium">{version}</span>
        </Fact>
        <Fact name={t('release.share')}>{format.share(percent, 100)}</Fact>
        <Fact name={t('release.entry')}>
          {/* The server checks only the releases that a browser may be given. */}
          {role === 'idle' ? (
            NO_FIGURE
          ) : (
            <Badge tone={isReachable ? 'good' : 'bad'}>
              {t(isReachable ? 'release.reachable' : 'release.unreachable')}
            </Badge>
          )}
        </Fact>
        <Fact name={t('release.loadTime')}>{meanLoadMs === undefined ? NO_FIGURE : format.duration(meanLoadMs)}</Fact>
        <Rate name={t('release.failureRate')} none={t('release.noLoads')} failures={failures} tries={loads} />
        <Rate name={t('release.crashRate')} none={t('release.noRuns')} failures={faults} tries={runs} />
        <Fact name={t(`release.source.${source}`)}>
          <time dateTime={publishedAt} title={format.time(publishedAt)}>
            {format.day(publishedAt)}
          </time>
        </Fact>
      </dl>
      {children}
    </li>
  );
}
