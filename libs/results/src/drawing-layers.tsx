import type { Drawing, Overlay, PhotoView } from '@faceaura/tool-sdk';
import { PhotoCrop } from '@faceaura/ui';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { barPath } from './guide-track';
import { Strokes } from './strokes';
import { useWording } from './wording';

interface DrawingLayersProps {
  drawing: Drawing;
  photo?: PhotoView;
  /** The metric whose overlays stand out. */
  picked?: string;
}

/** The photo or its line drawing, with the overlays. Labels are HTML, so that they keep their size at any scale. */
export function DrawingLayers({ drawing, photo, picked }: DrawingLayersProps): ReactElement {
  const { t } = useTranslation('tools');
  const { text } = useWording();
  const { frame, outline, overlays, guides = [] } = drawing;
  const surface = photo ? 'photo' : 'paper';
  const standsOut = ({ metrics }: Overlay): boolean => picked === undefined || Boolean(metrics?.includes(picked));
  const bars = guides.filter(({ span }) => span).map((guide) => ({ path: barPath(guide), tone: 'accent' as const }));
  const viewBox = [frame.x, frame.y, frame.width, frame.height].join(' ');

  return (
    <>
      {photo && <PhotoCrop photo={photo} view={frame} className="absolute inset-0 size-full" />}
      <svg
        role="img"
        aria-label={t(photo ? 'results.figure.onPhoto' : 'results.figure.onDrawing')}
        viewBox={viewBox}
        className="absolute inset-0 size-full"
      >
        {!photo && <Strokes strokes={outline} surface="paper" />}
      </svg>
      {/* A layer of its own, so that the shadow that lifts pale lines off pale skin is in screen pixels. */}
      <svg
        aria-hidden
        viewBox={viewBox}
        className={clsx('absolute inset-0 size-full', photo && 'drop-shadow-[0_0_1px_rgb(0_0_0/0.8)]')}
      >
        <g opacity={0.2}>
          <Strokes strokes={overlays.filter((overlay) => !standsOut(overlay))} surface={surface} />
        </g>
        <Strokes strokes={[...overlays.filter(standsOut), ...bars]} surface={surface} />
      </svg>
      {overlays.filter(standsOut).map(({ label }, index) => {
        if (!label) return null;
        const across = (label.at.x - frame.x) / frame.width;
        const down = (label.at.y - frame.y) / frame.height;
        // The row is centred on the point and runs to the nearer side, so a long label is pushed inwards, not cut off.
        return (
          <div
            key={index}
            className={clsx(
              'absolute flex min-w-max -translate-y-1/2 justify-center px-1',
              across < 0.5 ? 'left-0' : 'right-0',
            )}
            style={{
              width: `${200 * Math.max(0, Math.min(across, 1 - across))}%`,
              top: `clamp(0.75rem, ${100 * down}%, 100% - 0.75rem)`,
            }}
          >
            <span
              className={clsx(
                'rounded-xs px-1.5 py-px text-xs leading-normal',
                photo ? 'bg-ink/80 text-white' : 'bg-sand',
              )}
            >
              {text(`label.${label.id}`)}
            </span>
          </div>
        );
      })}
    </>
  );
}
