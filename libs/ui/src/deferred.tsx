import { useDeferredValue, type ReactNode } from 'react';

/** For what is folded or far down a page: it is drawn just after the rest, which then need not wait for it. */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
