import { Panel } from '@faceaura/ui';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { AllowanceLine } from './allowance-line';
import { OutOfScans } from './out-of-scans';
import { PrivacyNotice } from './privacy-notice';
import { useScanSession } from './session';
import { Setback } from './setback';

export interface ScanGateProps {
  /** A form that calls `useHost().runScan({ options })`. The call waits for consent if none is given yet. */
  children: ReactNode;
}

/** For a tool with no photo: the allowance, the notice, refusals and the out-of-scans panel around its own form. */
export function ScanGate({ children }: ScanGateProps): ReactElement {
  const { state, allowance, cancel } = useScanSession();
  // The last scan is counted a moment before its report opens.
  const canScan = allowance.canScan || state.phase === 'working';
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => cancel, [cancel]);

  return (
    <Panel flush>
      <AllowanceLine />
      <div className="p-5 sm:p-8">
        {!canScan && <OutOfScans />}
        {/* Hidden and not removed, so that what was typed is still there when scans come back. */}
        <div ref={form} hidden={!canScan} tabIndex={-1} className="outline-none">
          {children}
        </div>
        <Setback className="mt-6" />
      </div>
      <PrivacyNotice about="measurements" onConsent={() => form.current?.focus({ preventScroll: true })} />
    </Panel>
  );
}
