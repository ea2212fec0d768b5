import { Illustration, PhotoCrop } from '@faceaura/tool-kit';
import type { PhotoView, Stroke } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import type { FrameSize } from '../eyewear/frame-sizes';
import { closeView } from './close-view';
import type { Look } from './look';
import type { Placement } from './placement';
import { Spectacles } from './spectacles';

const LAYER = 'fs:absolute fs:inset-0 fs:size-full';

interface PortraitProps {
  look: Look;
  size: FrameSize;
  placement: Placement;
  /** In millimetres. */
  faceWidth: number;
  photo?: PhotoView;
  /** Stands in for a hidden photo. */
  outline: readonly Stroke[];
  isTinted: boolean;
  showsCentres: boolean;
  label: string;
}

/** The visitor in one pair of glasses. */
export function Portrait(props: PortraitProps): ReactElement {
  const { look, size, placement, faceWidth, photo, outline, isTinted, showsCentres, label } = props;
  const { matrix, lensCentres, ears } = placement;
  const view = closeView(placement, faceWidth, photo);

  return (
    <span role="img" aria-label={label} className="fs:relative fs:block fs:aspect-square fs:w-full fs:bg-sand">
      {photo && <PhotoCrop {...{ photo, view }} className={LAYER} />}
      <svg viewBox="0 0 100 100" className={LAYER}>
        {/* The picture's 100 × 100 grid matches an Illustration's, so the outline keeps its photo pixels. */}
        <g transform={`scale(${100 / view.width}) translate(${-view.x} ${-view.y})`}>
          {!photo && <Illustration strokes={outline} className="fs:overflow-visible" />}
          <g transform={`matrix(${matrix.join(' ')})`}>
            <Spectacles frame={look.frame} colour={look.colour} {...{ size, isTinted, ears }} />
            {showsCentres &&
              lensCentres.map(({ x, y }) => (
                <path
                  key={x}
                  data-part="lens-centre"
                  d={`M${x - 4} ${y}h8m-4-4v8`}
                  strokeWidth={0.5}
                  className="fs:stroke-white"
                />
              ))}
          </g>
        </g>
      </svg>
    </span>
  );
}
