import type { CatalogueEntry } from '@faceaura/api-schema';
import type { PhotoRecord, ResultRecord } from '@faceaura/contract';
import type { ScanFlow } from '@faceaura/scan-flow';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { usePreferences } from '../../shared/preferences/preferences';
import { lastReport } from '../../shared/results-link';
import { useToday } from '../../shared/scan/today';
import { useScanFlow } from '../../shared/scan/use-scan-flow';
import { useSiteData } from '../../shared/site-data';
import { isRegular, useOpenTools, type ToolLoad } from './use-open-tools';

/** One tool's part in the consultation. An `offered` one runs only when the visitor asks. */
export interface Part {
  entry: CatalogueEntry;
  open?: ToolLoad['open'];
  record?: ResultRecord;
  status: 'done' | 'pending' | 'offered' | 'refused' | 'failed';
  /** Loads or runs the tool again, or for the first time. It is free. */
  run(): void;
}

export interface Consultation {
  flow: ScanFlow;
  /** Whether a photo can be taken: the leading tool, which judges it for all, has loaded. */
  readiness: 'loading' | 'ready' | 'unavailable';
  /** The tools that run on every photo. */
  always: string[];
  /** The latest of today's photos on which one of those has run. */
  photo?: PhotoRecord;
  parts: Part[];
}

type Setback = 'refused' | 'failed';

/** Loads every tool that asks to take part, and keeps their results on today's photo whole and up to date. */
export function useConsultation(): Consultation {
  const { catalogue } = useSiteData();
  const entries = useMemo(() => catalogue.filter(({ consultation }) => consultation), [catalogue]);
  const { loads, reopen } = useOpenTools(entries);
  const opened = loads.flatMap(({ entry, open }) => (open ? [{ entry, open }] : []));
  const flow = useScanFlow(opened);
  const isBusy = useStore(
    flow.state,
    ({ step, isPaying }) => isPaying || ['working', 'choosing', 'awaiting-consent'].includes(step.phase),
  );
  const day = useToday();
  const preferences = usePreferences();
  const [asked, setAsked] = useState<string[]>([]);
  const [setbacks, setSetbacks] = useState<Record<string, Setback | undefined>>({});
  const [isFilling, setFilling] = useState(false);

  const regulars = loads.filter(({ entry }) => isRegular(entry));
  const always = regulars.map(({ entry }) => entry.id);
  // Unlike a price, this tells the faces of one picture apart.
  const resultOn = (photoId: string | undefined, toolId: string): ResultRecord | undefined =>
    day.results.find((each) => photoId && each.photoId === photoId && each.result.report.tool === toolId);
  const photo = day.photos.find(({ id, scan }) => scan?.face && always.some((tool) => resultOn(id, tool)));
  const keyOf = (toolId: string): string => `${photo?.id} ${toolId}`;

  function partOf({ entry, open, hasFailed }: ToolLoad): Part {
    const key = keyOf(entry.id);
    const record = resultOn(photo?.id, entry.id);
    const isWanted = isRegular(entry) || asked.includes(key);
    const gap = !isWanted ? 'offered' : hasFailed ? 'failed' : (setbacks[key] ?? 'pending');
    function run(): void {
      if (hasFailed) reopen(entry.id);
      setAsked((before) => [...before, key]);
      setSetbacks((before) => ({ ...before, [key]: undefined }));
    }
    return record ? { entry, open, record, status: 'done', run } : { entry, status: gap, run };
  }
  const parts = loads.map(partOf);

  // One at a time, since the first tool of a job refuses a photo for all.
  const missing =
    photo && !isBusy && !isFilling && parts.find(({ status }, at) => status === 'pending' && loads[at].open);
  const missingId = missing ? missing.entry.id : undefined;
  const fill = useEffectEvent(async (toolId: string) => {
    const key = keyOf(toolId);
    setFilling(true);
    const { status } = await flow.run({ source: photo, only: [toolId], isFollowUp: always.includes(toolId) });
    // The page shows the setback, and the uploader must not show it again for the next photo.
    if (status === 'refused' || status === 'failed') flow.cancel();
    if (status !== 'cancelled')
      setSetbacks((before) => ({ ...before, [key]: status === 'refused' ? status : 'failed' }));
    setFilling(false);
  });
  useEffect(() => void (missingId && fill(missingId)), [missingId]);

  const catchUp = useEffectEvent(() => {
    for (const { record } of parts) if (record && flow.isBehind(record)) flow.revise(record);
  });
  const releases = opened.map(({ open }) => open.release.hash).join();
  useLayoutEffect(() => void catchUp(), [preferences, releases, photo?.id, day.isLoaded, day.results.length]);
  // A revised result is stored with its texts in every language.
  const hasResults = photo !== undefined;
  useEffect(() => {
    if (hasResults) for (const tool of flow.parts().tools) void tool.prepare();
  }, [flow, releases, hasResults]);

  // This is what has a tool saved for use offline.
  const announce = useEffectEvent(() => always.forEach((toolId) => lastReport.setState({ toolId })));
  useEffect(() => void (photo?.id && announce()), [photo?.id]);

  const leader = regulars.find(({ hasFailed }) => !hasFailed);
  const readiness = !leader ? 'unavailable' : leader.open && day.isLoaded ? 'ready' : 'loading';
  return { flow, readiness, always, photo, parts };
}
