import type { CatalogueEntry } from '@faceaura/api-schema';
import { use, useEffect, type ReactElement } from 'react';
import { track } from '../../shared/analytics/track';
import { whenIdle } from '../../shared/loading/when-idle';
import { PausedTool } from '../../shared/page/paused-tool';
import { ResultsPageLoader } from '../../shared/results-link';
import { takeReuseRequest } from '../../shared/scan/reuse-request';
import { useToday } from '../../shared/scan/today';
import { ToolBoundary } from '../../shared/tool/tool-boundary';
import { ToolHost } from '../../shared/tool/tool-host';
import { useOpenTool } from '../../shared/tool/use-open-tool';

export default function ToolRoute({ tool }: { tool: CatalogueEntry }): ReactElement {
  const { open, retry, isPaused, onDraw } = useOpenTool(tool.id, { drawsPage: true });
  // Today's photo and a free retake change what the uploader offers, and must not pop in after it.
  const { isLoaded } = useToday();
  const loadResultsPage = use(ResultsPageLoader);

  useEffect(() => track({ type: 'step', tool: tool.id, step: 'opened' }), [tool.id]);
  // Fetched ahead, so that a page which has loaded can show a report whatever becomes of the server.
  useEffect(() => whenIdle(loadResultsPage), [loadResultsPage]);
  // A request that the tool never took up must not start a scan on some later visit.
  useEffect(() => () => void takeReuseRequest(tool.id), [tool.id]);

  if (isPaused) return <PausedTool tool={tool} />;
  return (
    <div data-tool={tool.id}>
      <ToolBoundary open={isLoaded ? open : undefined} retry={retry} onDraw={onDraw}>
        {(opened) => (
          <ToolHost open={opened} entry={tool}>
            <opened.tool.Page />
          </ToolHost>
        )}
      </ToolBoundary>
    </div>
  );
}
