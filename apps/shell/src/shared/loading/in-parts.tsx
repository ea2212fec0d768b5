import { Children, Suspense, type ReactNode } from 'react';

/** Lets React hydrate each child in a short task of its own, and first the one that the visitor touches. */
export function InParts({ children }: { children: ReactNode }): ReactNode {
  return Children.map(children, (child) => <Suspense>{child}</Suspense>);
}
