import { useSyncExternalStore } from 'react';
import { safeStorage } from '../storage/safe-storage';

const KEY = 'faceaura_pins';
const VERSION = 1;

/** Tool id to the version that this browser loads, whatever the rollout says. */
export type Pins = Readonly<Record<string, string>>;

/** The tool whose link named a release that does not exist. */
let refusedToolId: string | undefined;
const listeners = new Set<() => void>();

export function readPins(): Pins {
  try {
    const { version, pins } = JSON.parse(safeStorage.getItem(KEY) ?? '');
    const entries = Object.entries<string>(version === VERSION ? pins : {});
    return Object.fromEntries(entries.filter(([, pinned]) => typeof pinned === 'string'));
  } catch {
    return {};
  }
}

/** Without a version, the pin is removed. */
export function setPin(toolId: string, version?: string): void {
  const { [toolId]: _replaced, ...others } = readPins();
  const pins = version ? { ...others, [toolId]: version } : others;
  if (Object.keys(pins).length > 0) safeStorage.setItem(KEY, JSON.stringify({ version: VERSION, pins }));
  else safeStorage.removeItem(KEY);
  for (const listener of listeners) listener();
}

export function refusePin(toolId: string): void {
  refusedToolId = toolId;
  setPin(toolId);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export interface PinState {
  pins: Pins;
  refusedToolId?: string;
}

const NO_PINS = JSON.stringify({ pins: {} });

/** Undefined for nearly everyone: there is then nothing to show. */
export function usePinState(): PinState | undefined {
  const state = useSyncExternalStore(
    subscribe,
    () => JSON.stringify({ pins: readPins(), refusedToolId }),
    () => NO_PINS,
  );
  return state === NO_PINS ? undefined : JSON.parse(state);
}
