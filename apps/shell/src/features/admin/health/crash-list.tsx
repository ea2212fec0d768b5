import type { CrashGroup, CrashList as Crashes } from '@faceaura/api-schema';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { REFRESH_MS, useAdminQuery } from '../admin-api';
import { useFormats } from '../formats';
import { Answer } from '../parts/answer';

function Crash({ crash: { stage, type, frames, addresses, lastDay } }: { crash: CrashGroup }): ReactElement {
  const { t } = useTranslation('admin');
  const format = useFormats();
  return (
    <li className="mt-3 min-w-0 border-l-2 border-danger pl-4 text-sm">
      <p className="font-medium">{t(`crashes.stage.${stage}`, { type })}</p>
      <p className="text-muted">{t('crashes.seen', { count: addresses, day: format.day(lastDay) })}</p>
      <ol lang="en" translate="no" className="mt-1 font-mono text-xs wrap-anywhere">
        {frames.map(({ file, line, column, code }, at) => (
          <li key={at} className="mt-1">
            {file}:{line}:{column}
            {at === 0 && code && <code className="my-1 block bg-gold-pale/40 p-2">{code}</code>}
          </li>
        ))}
      </ol>
    </li>
  );
}

/** One release's errors, by the place that threw. */
export function CrashList({ tool, hash }: { tool: string; hash: string }): ReactElement {
  const { t } = useTranslation('admin');
  const query = useAdminQuery<Crashes>(`tools/${tool}/crashes`, { refetchInterval: REFRESH_MS });
  return (
    <Answer query={query}>
      {({ crashes }) => {
        const own = crashes.filter((crash) => crash.hash === hash);
        if (own.length === 0) return <p className="text-sm text-muted">{t('crashes.none')}</p>;
        return (
          <ul>
            {own.map((crash, at) => (
              <Crash key={at} crash={crash} />
            ))}
          </ul>
        );
      }}
    </Answer>
  );
}
