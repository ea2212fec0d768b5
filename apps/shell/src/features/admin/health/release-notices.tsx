import type { AuditEntry, ReleaseStatus } from '@faceaura/api-schema';
import { Heading } from '@faceaura/ui';
import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '../formats';
import { failingReleases, standingWithdrawal, type ToolHealth } from './trouble';

interface Item {
  tool: string;
  release: ReleaseStatus;
  why: string;
}

function ReleaseList({ title, items, isUrgent }: { title: string; items: Item[]; isUrgent?: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const id = useId();
  if (items.length === 0) return null;
  return (
    <section
      aria-labelledby={id}
      className={clsx(
        'rounded-xs border p-5 sm:p-8',
        isUrgent ? 'border-danger bg-danger/5' : 'border-gold bg-gold-pale/40',
      )}
    >
      <Heading id={id} className={clsx(isUrgent && 'text-danger')}>
        {title}
      </Heading>
      <ul>
        {items.map(({ tool, release, why }) => (
          <li key={tool + release.hash} className="mt-4">
            <p className="flex flex-wrap items-baseline gap-x-6 text-lg font-medium">
              <a href={`#${tool}`} className="underline underline-offset-4">
                {tool} {release.version}
              </a>{' '}
              <span>{t('tools.owner', { owner: release.owner })}</span>
            </p>
            <p className="mt-1 text-muted">{why}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What needs someone's attention, and whose it is. */
export function ReleaseNotices({ tools, audit }: { tools: ToolHealth[]; audit: AuditEntry[] }): ReactElement {
  const { t } = useTranslation('admin');
  const format = useFormats();

  const failing = tools.flatMap((tool) =>
    failingReleases(tool).map((release) => {
      const { hash, loads, failures, runs, faults, percent } = release;
      const sentences = [
        tool.unreachable.includes(hash) && t('notices.unreachable'),
        failures > 0 && t('notices.failedLoads', { failures, count: loads }),
        faults > 0 && t('notices.crashed', { faults, runs }),
        t('notices.servedTo', { share: format.share(percent, 100) }),
      ];
      return { tool: tool.id, release, why: sentences.filter(Boolean).join(' ') };
    }),
  );

  const withdrawn = tools.flatMap(({ id, releases }) => {
    const entry = standingWithdrawal(id, audit);
    const release = releases.find(({ version }) => version === entry?.version);
    if (!entry || !release) return [];
    const why = t(entry.evidence?.of ? 'audit.withdrawalForCrashes' : 'audit.withdrawal', { ...entry.evidence });
    return { tool: id, release, why: `${format.time(entry.at)} · ${why}` };
  });

  return (
    <>
      <ReleaseList isUrgent title={t('notices.failing')} items={failing} />
      <ReleaseList title={t('notices.withdrawn')} items={withdrawn} />
    </>
  );
}
