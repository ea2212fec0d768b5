import { drawFailed, type OpenTool } from '@faceaura/tool-host';
import { Suspense, useEffect, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorBoundary } from '../loading/error-boundary';
import { LoadFailure } from '../loading/load-failure';
import { PageSpinner } from '../loading/page-spinner';
import type { ToolLoad } from './use-open-tool';

const TEST_ID = 'tool-error';

interface ToolBoundaryProps extends Partial<ToolLoad> {
  children(open: OpenTool): ReactNode;
}

/** Its effect runs only if the tool beside it has drawn without throwing. */
function Drawn({ onDraw }: Pick<ToolLoad, 'onDraw'>): null {
  useEffect(() => onDraw(), [onDraw]);
  return null;
}

/** All of a tool's code is drawn in here, so that whatever goes wrong with it stays in here. */
export function ToolBoundary({ open, retry, onDraw, children }: ToolBoundaryProps): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      {retry && <LoadFailure testId={TEST_ID} onRetry={retry} />}
      {!retry && !open && <PageSpinner label={t('catalogue.loadingTool')} />}
      {open && (
        <ErrorBoundary
          testId={TEST_ID}
          resetKey={open.release.entry}
          onError={(error) => (onDraw ? onDraw({ error }) : drawFailed(open.guard, error))}
        >
          <Suspense fallback={<PageSpinner label={t('catalogue.loadingTool')} />}>
            {children(open)}
            {onDraw && <Drawn onDraw={onDraw} />}
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
