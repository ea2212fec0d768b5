import type { ReactNode } from 'react';
import { onDemand } from '../../shared/loading/on-demand';
import { usePinState } from '../../shared/releases/pins';

const PinBanner = onDemand(() => import('./pin-banner'), { fallback: null, namespaces: ['tools'] });

export function PinOutlet(): ReactNode {
  const state = usePinState();
  return state && <PinBanner {...state} />;
}
