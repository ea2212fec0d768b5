import type { CatalogueEntry } from '@faceaura/api-schema';
import { createScanFlow, type FlowParts, type ScanFlow } from '@faceaura/scan-flow';
import { toFlowTool, type OpenTool } from '@faceaura/tool-host';
import { useEffect, useRef, useState } from 'react';
import { countScans } from '../analytics/scan-events';
import { PALETTE, preferredOn, takesPalette } from '../preferences/palette';
import { useScanCounter } from '../quota/use-allowance';
import { toolOpener } from '../releases/tool-opener';
import { consent } from './consent';
import { today } from './today';
import { useVision } from './use-vision';

function askFirst(event: Event): void {
  event.preventDefault();
}

/** A flow for these tools that lasts as long as the caller. Leaving cancels the scan in hand. */
export function useScanFlow(
  tools: readonly { open: OpenTool; entry: CatalogueEntry }[],
  resultsPage?: FlowParts['resultsPage'],
  { isCounted = true } = {},
): ScanFlow {
  const [watcher] = useState(countScans);
  const parts: FlowParts = {
    vision: useVision(),
    tools: tools.map(({ open, entry }) => ({
      // A body tool's form asks for its own options, and a result keeps what it was given there.
      ...toFlowTool(open, entry.title, ({ options = [] }, others) =>
        preferredOn(others, entry.category === 'body' ? PALETTE.filter((name) => options.includes(name)) : options),
      ),
      followsOthers: takesPalette(open.release.options),
    })),
    counter: useScanCounter(),
    store: today(),
    consent,
    resultsPage,
    ...(isCounted && {
      ...watcher,
      onEnd(tool, end) {
        watcher.onEnd?.(tool, end);
        toolOpener.sendRuns();
      },
    }),
  };
  const latest = useRef(parts);
  latest.current = parts;

  const [flow] = useState(() => {
    const created = createScanFlow(() => latest.current);
    // A page that is closed between paying and storing would have paid for nothing.
    created.state.subscribe(({ isPaying }) =>
      isPaying ? addEventListener('beforeunload', askFirst) : removeEventListener('beforeunload', askFirst),
    );
    return created;
  });
  useEffect(() => flow.cancel, [flow]);
  return flow;
}
