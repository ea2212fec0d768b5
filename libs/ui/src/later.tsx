import { useDeferredValue, type ReactNode } from 'react';

/** Draws its children just after the rest of the page, in a render of their own. For what starts below the fold. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
