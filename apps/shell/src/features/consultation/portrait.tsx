import type { PhotoRecord } from '@faceaura/contract';
import { Eyebrow, PhotoCrop } from '@faceaura/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhotoView } from '../../shared/scan/use-photo-view';

/** In sizes of the face: room for the hair, and for the arch above it. */
const CROP = { width: 1.7, aspect: 0.78, raise: 0.1 };

function cropOf({ photo, scan }: PhotoRecord): { x: number; y: number; width: number; height: number } {
  const box = scan?.face?.box ?? { x: 0, y: 0, ...photo };
  const width = Math.min(CROP.width * box.width, photo.width, CROP.aspect * photo.height);
  const height = width / CROP.aspect;
  const place = (middle: number, size: number, room: number): number =>
    Math.max(0, Math.min(middle - size / 2, room - size));
  return {
    x: place(box.x + box.width / 2, width, photo.width),
    y: place(box.y + box.height * (0.5 - CROP.raise), height, photo.height),
    width,
    height,
  };
}

interface PortraitProps {
  photo: PhotoRecord;
  title?: string;
  /** What follows the title. */
  line?: string;
}

/** The visitor's photo, and their face in a few words. */
export function Portrait({ photo, title, line }: PortraitProps): ReactElement {
  const { t } = useTranslation('consultation');
  const view = usePhotoView(photo.photo);
  const heading = useRef<HTMLHeadingElement>(null);
  // Moving the focus here is what makes a screen reader say the result.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <header className="on-dark bg-ink [print-color-adjust:exact]">
      <div className="page grid max-w-6xl! grid-cols-[auto_minmax(0,1fr)] items-center gap-x-5 gap-y-4 py-6 sm:gap-x-12 sm:py-12">
        <div
          role="img"
          aria-label={t('consultation.photo')}
          className="w-28 rounded-t-full border border-gold p-1 sm:row-span-2 sm:w-48 sm:p-1.5"
        >
          {view && (
            <PhotoCrop
              photo={view}
              view={cropOf(photo)}
              resolution={640}
              className="aspect-39/50 w-full rounded-t-full bg-charcoal"
            />
          )}
        </div>
        <div className="sm:self-end">
          <Eyebrow>{t('consultation.title')}</Eyebrow>
          <h1
            ref={heading}
            tabIndex={-1}
            className="heading-xl mt-2 text-wrap outline-none max-sm:[--heading-size:2rem]"
          >
            {title ?? t('consultation.photo')}
          </h1>
        </div>
        {line && (
          <p className="col-span-full font-display text-xl leading-snug font-medium text-gold-pale sm:col-start-2 sm:self-start sm:text-2xl">
            {line}
          </p>
        )}
      </div>
    </header>
  );
}
