import type { ReleaseStatus } from '@faceaura/api-schema';
import { Heading, Panel } from '@faceaura/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '../formats';
import { Badge } from '../parts/badge';
import { Disclosure } from '../parts/disclosure';
import { CrashList } from './crash-list';
import { PreviewLink } from './preview-link';
import { isPromotable } from './release-dialogs';
import { ReleaseRow } from './release-row';
import { ToolControls } from './tool-controls';
import { failingReleases, type ToolHealth } from './trouble';

const TONES = { serving: 'good', canary: 'fair', failing: 'bad', disabled: 'quiet', unserved: 'quiet' } as const;

function stateOf(tool: ToolHealth): keyof typeof TONES {
  if (!tool.enabled) return 'disabled';
  if (failingReleases(tool).length > 0) return 'failing';
  const served = tool.releases.filter(({ percent }) => percent > 0).length;
  return served === 0 ? 'unserved' : served === 1 ? 'serving' : 'canary';
}

export function ToolCard({ tool }: { tool: ToolHealth }): ReactElement {
  const { t } = useTranslation('admin');
  const { id, releases, unreachable } = tool;
  const title = useFormats().tool(id);
  const state = stateOf(tool);
  const owner = (releases.find(({ role }) => role === 'stable') ?? releases.at(0))?.owner;
  const idle = releases.filter(({ role }) => role === 'idle');

  const list = (shown: ReleaseStatus[]): ReactElement => (
    <ul>
      {shown.map((release) => (
        <ReleaseRow key={release.hash} release={release} isReachable={!unreachable.includes(release.hash)}>
          {release.failures + release.faults > 0 && (
            <Disclosure label={t('crashes.title')}>
              <CrashList tool={id} hash={release.hash} />
            </Disclosure>
          )}
          {tool.enabled && isPromotable(release) && <PreviewLink tool={id} version={release.version} />}
        </ReleaseRow>
      ))}
    </ul>
  );

  return (
    <Panel as="article" flush id={id} aria-label={id} className="p-5 sm:px-8">
      <div className="flex flex-wrap items-center justify-between gap-4">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-x-4">
            <Heading level={3} size="sm">
              {title}
            </Heading>
            <Badge tone={TONES[state]}>{t(`tools.state.${state}`)}</Badge>
          </div>
          <p className="mt-1 text-sm text-muted">
            {[title !== id && id, owner ? t('tools.owner', { owner }) : t('tools.noRelease')]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <ToolControls tool={tool} />
      </div>
      {list(releases.filter(({ role }) => role !== 'idle'))}
      {idle.length > 0 && <Disclosure label={t('tools.idle', { count: idle.length })}>{list(idle)}</Disclosure>}
    </Panel>
  );
}
