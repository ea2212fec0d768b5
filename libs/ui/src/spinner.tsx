import { clsx } from 'clsx';
import type { ReactElement } from 'react';

export interface SpinnerProps {
  /** Shown and announced. Without it the spinner is ornament, as inside a busy button. */
  label?: string;
  className?: string;
}

export function Spinner({ label, className }: SpinnerProps): ReactElement {
  const ring = 'inline-block shrink-0 animate-spin rounded-full border border-current/25 border-t-current';
  if (!label) return <span aria-hidden className={clsx(ring, 'size-4', className)} />;
  return (
    <div role="status" className={clsx('flex flex-col items-center justify-center gap-4', className)}>
      <span aria-hidden className={clsx(ring, 'size-9 text-(--accent)')} />
      <span className="text-(--quiet)">{label}</span>
    </div>
  );
}
