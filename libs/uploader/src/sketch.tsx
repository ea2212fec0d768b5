import type { ReactElement } from 'react';
import type { SketchPaths } from './sketches';

export function Sketch({ line, accent, className }: SketchPaths & { className: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 64 64" fill="none" strokeLinecap="round" strokeLinejoin="round" className={className}>
      <path d={line} stroke="currentColor" vectorEffect="non-scaling-stroke" />
      <path d={accent} strokeWidth={1.5} vectorEffect="non-scaling-stroke" className="stroke-gold" />
    </svg>
  );
}
