import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { useBitmap } from './use-bitmap';

/** In canvas pixels: sharp on a dense screen at any size that a page shows. */
const MOST_PIXELS = 1280;

export interface PhotoCropProps {
  photo: { url: string; blob?: Blob; width: number; height: number };
  /** The part to show, in photo pixels. By default the largest square in the middle. Beyond the photo it is transparent. */
  view?: { x: number; y: number; width: number; height: number };
  /** Turns or mirrors the photo before the view is cut from it. */
  transform?: DOMMatrixReadOnly;
  /** The longer side's most pixels. Give a thumbnail about three times its CSS size. */
  resolution?: number;
  className?: string;
}

function middleSquare({ width, height }: PhotoCropProps['photo']): NonNullable<PhotoCropProps['view']> {
  const side = Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side };
}

/**
 * A part of the visitor's photo, for sighted eyes only; name it on an element around it.
 * It is a canvas because Chromium can keep 12 MB for each `<img>` of a photo long after the element has gone.
 */
export function PhotoCrop(props: PhotoCropProps): ReactElement {
  const { photo, view = middleSquare(photo), transform, resolution = MOST_PIXELS, className } = props;
  const { x, y, width, height } = view;
  const matrix = transform?.toString();
  const bitmap = useBitmap(photo.blob ?? photo.url);
  const ref = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas || !bitmap?.width) return;
    const scale = Math.min(1, resolution / Math.max(width, height));
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    // This keeps the pixels off the GPU, whose memory a phone takes back from a tab in the background.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    const toCanvas = new DOMMatrix().scale(canvas.width / width, canvas.height / height).translate(-x, -y);
    context.setTransform(toCanvas.multiply(new DOMMatrix(matrix)));
    // Down to half size the quick filter misses no pixel. Below that it would alias.
    context.imageSmoothingQuality = scale < 0.5 ? 'medium' : 'low';
    context.drawImage(bitmap, 0, 0);
    // Frees the pixels now, and not at some later collection.
    return () => void (canvas.width = 0);
  }, [bitmap, x, y, width, height, matrix, resolution]);

  return <canvas ref={ref} aria-hidden width={0} height={0} className={className} />;
}
