import type { CatalogueEntry } from '@faceaura/api-schema';
import { translator, type OpenTool } from '@faceaura/tool-host';
import { HostContext, type Host } from '@faceaura/tool-sdk';
import { SlotsContext, type Slots } from '@faceaura/uploader';
import { use, useMemo, type ReactElement, type ReactNode } from 'react';
import { useLocalizedNavigate } from '../i18n/localized-link';
import { onDemand } from '../loading/on-demand';
import { useAllowance } from '../quota/use-allowance';
import { lastReport, RESULTS_PATH, ResultsPageLoader, resultState } from '../results-link';
import { takeReuseRequest } from '../scan/reuse-request';
import { useScanFlow } from '../scan/use-scan-flow';
import { useVision } from '../scan/use-vision';
import { toast } from '../toasts/toast';
import { ScanForm, ScanUploader } from './scan-uploader';

const Mirror = onDemand(() => import('./mirror-code'), {
  namespaces: ['mirror'],
  fallback: <span className="block aspect-square w-full bg-sand" />,
  isCompact: true,
});

interface ToolHostProps {
  open: OpenTool;
  entry: CatalogueEntry;
  children: ReactNode;
}

/** Gives a tool its Host and its uploader, and opens the results page with its report. */
export function ToolHost({ open, entry, children }: ToolHostProps): ReactElement {
  const navigate = useLocalizedNavigate();
  const vision = useVision();
  const allowance = useAllowance();
  const flow = useScanFlow([{ open, entry }], {
    load: use(ResultsPageLoader),
    show({ id }) {
      navigate(RESULTS_PATH, { state: resultState(id) });
      lastReport.setState({ toolId: entry.id });
    },
  });

  const host = useMemo<Host>(
    () => ({
      language: open.language,
      t: translator(open.texts, open.language),
      navigate: (path) => navigate(path),
      toast,
      allowance,
      // A tool that brings its own file may have no uploader on the page to ask which face is meant.
      runScan: ({ file, options }) => flow.run({ source: file, options, face: 'largest' }),
    }),
    [open, navigate, allowance, flow],
  );
  const slots: Slots = {
    uploader: (props) => <ScanUploader {...props} flow={flow} takeRequest={() => takeReuseRequest(entry.id)} />,
    scanGate: (props) => <ScanForm {...props} flow={flow} />,
    mirror: (props) => <Mirror {...props} vision={vision} />,
  };

  return (
    <HostContext value={host}>
      <SlotsContext value={slots}>{children}</SlotsContext>
    </HostContext>
  );
}
