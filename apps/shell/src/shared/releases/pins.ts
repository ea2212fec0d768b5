import { createPins, type PinState } from '@faceaura/tool-host';
import { useSyncExternalStore } from 'react';
import { safeStorage } from '../storage/safe-storage';

export const pins = createPins(safeStorage);

function shownState(): PinState | undefined {
  const state = pins.state.getState();
  return Object.keys(state.passes).length > 0 || state.refusedToolId ? state : undefined;
}

/** Undefined for nearly everyone: there is then nothing to show. */
export function usePinState(): PinState | undefined {
  return useSyncExternalStore(pins.state.subscribe, shownState, () => undefined);
}
