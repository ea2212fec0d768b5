import type { ReactElement } from 'react';

export interface PathIconProps {
  /** Path data on a 24 × 24 grid, as in a tool's manifest. */
  path: string;
  /** Sets the size and colour. */
  className?: string;
  strokeWidth?: number;
}

export function PathIcon({ path, className = 'size-6', strokeWidth = 1 }: PathIconProps): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 24 24" fill="none" stroke="currentColor" className={className}>
      <path d={path} strokeWidth={strokeWidth} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
