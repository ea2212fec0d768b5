// A tool says where its uploader, form or mirror stands, and the host draws it there.
import { createContext, use, type ReactElement } from 'react';
import type { MirrorProps, ScanGateProps, UploaderProps } from './types';

export interface Slots {
  uploader(props: UploaderProps): ReactElement;
  scanGate(props: ScanGateProps): ReactElement;
  mirror(props: MirrorProps): ReactElement;
}

export const SlotsContext = createContext<Slots | undefined>(undefined);

function useSlots(): Slots {
  const slots = use(SlotsContext);
  if (!slots) throw new Error('Uploader, ScanGate and Mirror work only inside a tool’s Page or Extras.');
  return slots;
}

/** Takes a photo from the visitor and sees it through to a report, a refusal or a fault. */
export function UploaderSlot(props: UploaderProps): ReactElement {
  return useSlots().uploader(props);
}

/** For a tool with no photo: the allowance, the notice, refusals and the out-of-scans panel around its own form. */
export function ScanGateSlot(props: ScanGateProps): ReactElement {
  return useSlots().scanGate(props);
}

/** A square picture of the visitor wearing these looks. Since contract 1.2. */
export function MirrorSlot(props: MirrorProps): ReactElement {
  return useSlots().mirror(props);
}
