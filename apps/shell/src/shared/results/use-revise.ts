import type { CatalogueEntry } from '@faceaura/api-schema';
import type { Options, PhotoRecord, ResultRecord } from '@faceaura/contract';
import { isPrepared } from '@faceaura/scan-flow';
import { findText, type OpenTool } from '@faceaura/tool-host';
import { useRefusalText } from '@faceaura/uploader';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { rememberChange } from '../preferences/palette';
import { usePreferences } from '../preferences/preferences';
import { useScanFlow } from '../scan/use-scan-flow';
import { toast } from '../toasts/toast';

interface Revisable {
  record: ResultRecord;
  photo?: PhotoRecord;
  open?: OpenTool;
  entry?: CatalogueEntry;
}

/**
 * Runs `analyze` again with changed options, free; and by itself for one that was changed elsewhere.
 * Gives nothing while the tool or the result's Scan is missing.
 */
export function useRevise({ record, photo, open, entry }: Revisable): ((change: Options) => void) | undefined {
  const { t } = useTranslation('tools');
  const word = useRefusalText((key) => open && findText(open.texts, key));
  // A job here is no new scan, and may follow a crash, on which no request may depend.
  const flow = useScanFlow(open && entry ? [{ open, entry }] : [], undefined, { isCounted: false });
  useEffect(() => void flow.parts().tools.at(0)?.prepare(), [flow, open]);
  // A release that came after the result may bring another slow step, which is free on a photo that is paid for.
  const isReady = flow.parts().tools.every((tool) => isPrepared(tool, photo));
  const prepare = useEffectEvent(() => flow.run({ source: photo }));
  useEffect(() => void (isReady || prepare()), [isReady]);
  const canRevise = Boolean(open && entry) && isReady && (record.photoId === undefined || photo?.scan !== undefined);

  // A change that crashed the tool waits here for the fallback.
  const [waiting, setWaiting] = useState<Options>();

  async function recover(change: Options): Promise<void> {
    if (await open?.guard.fallBack()) setWaiting(change);
    else toast({ title: t('resultsPage.revisionFailed'), variant: 'destructive' });
  }

  function revise(change: Options): void {
    const outcome = flow.revise(record, change);
    if ('record' in outcome) rememberChange(change, outcome.record.result);
    if ('fault' in outcome) void recover(change);
    if (!('refusal' in outcome)) return;
    const { title, instruction } = word(outcome);
    toast({ title, description: instruction, variant: 'destructive' });
  }

  usePreferences();
  const { toolVersion } = record.result.report;
  // The fallback draws only a report of its own.
  const isOfCrashed = open?.guard.replaces === toolVersion && open.release.version !== toolVersion;
  const isBehind = canRevise && (isOfCrashed || waiting !== undefined || flow.isBehind(record));
  const catchUp = useEffectEvent(() => {
    setWaiting(undefined);
    revise(waiting ?? {});
  });
  useLayoutEffect(() => void (isBehind && catchUp()), [isBehind, waiting]);

  return canRevise && !isOfCrashed ? revise : undefined;
}
