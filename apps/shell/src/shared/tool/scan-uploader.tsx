import type { ScanFlow } from '@faceaura/scan-flow';
import { ScanGate, Uploader, type HostedUploaderProps, type HostProps, type ScanGateProps } from '@faceaura/uploader';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { LocalizedLink } from '../i18n/localized-link';
import { findFailureCause } from '../loading/failure-cause';
import { useAllowance } from '../quota/use-allowance';
import { ResultList } from '../results/result-list';
import { consent, giveConsent } from '../scan/consent';
import { useToday } from '../scan/today';
import { useRemovePhoto } from '../scan/use-remove-photo';

type InFlow<Props> = Omit<Props, keyof HostProps | 'onRemovePhoto'> & { flow: ScanFlow };

function useHostProps(flow: ScanFlow): HostProps {
  const { results } = useToday();
  return {
    flow,
    allowance: useAllowance(),
    hasConsent: useStore(consent),
    onConsent: giveConsent,
    toolText: (key) => flow.parts().tools.at(0)?.text?.(key),
    findCause: findFailureCause,
    Link: LocalizedLink,
    todaysResults: results.length > 0 ? <ResultList records={results} /> : undefined,
  };
}

/** The uploader, with this site's allowance, consent and links. */
export function ScanUploader(props: InFlow<HostedUploaderProps>): ReactElement {
  return <Uploader {...props} {...useHostProps(props.flow)} onRemovePhoto={useRemovePhoto()} />;
}

/** The same around a tool's own form. */
export function ScanForm({ flow, children }: InFlow<ScanGateProps>): ReactElement {
  return <ScanGate {...useHostProps(flow)}>{children}</ScanGate>;
}
