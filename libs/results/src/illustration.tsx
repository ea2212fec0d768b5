import type { Stroke } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import { Strokes } from './strokes';

export interface IllustrationProps {
  /** Drawn in order on a 100 × 100 grid. */
  strokes: readonly Stroke[];
  /** What the picture shows. Without it, the picture is ornament. */
  label?: string;
  /** Sets the size; by default the picture fills the width it is given. */
  className?: string;
}

export function Illustration({ strokes, label, className }: IllustrationProps): ReactElement {
  return (
    <svg
      viewBox="0 0 100 100"
      className={className}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <Strokes strokes={strokes} surface="paper" />
    </svg>
  );
}
