import type { Drawing } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import { Strokes } from './strokes';

/** A report's line drawing as an ornament: no photo, labels or guides. */
export function Sketch({ drawing, className }: { drawing: Drawing; className?: string }): ReactElement {
  const { frame, outline, overlays } = drawing;
  // The inner element clips to the frame, whatever shape the outer one is given.
  return (
    <svg aria-hidden viewBox={`0 0 ${frame.width} ${frame.height}`} className={className}>
      <svg width={frame.width} height={frame.height} viewBox={[frame.x, frame.y, frame.width, frame.height].join(' ')}>
        <Strokes strokes={[...outline, ...overlays]} surface="paper" />
      </svg>
    </svg>
  );
}
