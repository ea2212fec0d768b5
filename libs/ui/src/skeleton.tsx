import { clsx } from 'clsx';
import type { ReactElement } from 'react';

/** Holds the place of something that is loading. Size it with `className`. */
export function Skeleton({ className }: { className?: string }): ReactElement {
  return <div aria-hidden className={clsx('rounded-xs bg-sand motion-safe:animate-pulse', className)} />;
}
