import { clsx } from 'clsx';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Worn } from './paint/paint-looks';
import { reflect, type Reflection } from './reflect';

/** The most pixels of a picture. A camera's must be painted many times a second. */
const MOST_PIXELS = { still: 1200 * 1200, live: 640 * 640 };

interface GlassProps {
  reflection?: Reflection;
  worn: readonly Worn[];
  label: string;
  isBare?: boolean;
  holdsHead?: boolean;
}

/** One picture of the face, which fills its parent. */
export function Glass({ reflection, worn, label, isBare, holdsHead }: GlassProps): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly>();

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      canvas.width = 0;
    };
  }, []);

  useLayoutEffect(() => {
    const surface = ref.current?.getContext('2d', { willReadFrequently: true });
    // A picture that has been closed has no width.
    if (!surface || !reflection || !size?.width || !size.height || reflection.image?.width === 0) return;
    const most = MOST_PIXELS[reflection.live ? 'live' : 'still'];
    const density = Math.min(devicePixelRatio, Math.sqrt(most / (size.width * size.height)));
    const [width, height] = [size.width, size.height].map((side) => Math.ceil(side * density));
    if (surface.canvas.width !== width || surface.canvas.height !== height)
      Object.assign(surface.canvas, { width, height });
    reflect(surface, reflection, worn, { isBare, holdsHead });
  }, [reflection, worn, isBare, holdsHead, size]);

  return (
    <canvas
      ref={ref}
      role="img"
      aria-label={label}
      width={0}
      height={0}
      className={clsx(
        'absolute inset-0 size-full',
        reflection?.live?.isMirrored && '-scale-x-100',
        !reflection && 'invisible',
      )}
    />
  );
}
