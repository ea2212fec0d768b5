import type { Glasses } from '@faceaura/measure';
import { useHost } from '@faceaura/tool-sdk';
import { memo, useId, type ReactElement } from 'react';
import type texts from '../../texts/en.json';
import { frameSize } from '../eyewear/frame-sizes';
import { DESIGNS, framesFrom } from '../eyewear/designs';
import { COLOURS } from '../eyewear/colours';
import { frameParts } from '../eyewear/frame-parts';

/** In millimetres. */
const SAMPLE_WIDTH = 138;

const Sample = memo(function Sample({ frame }: { frame: Glasses }): ReactElement {
  const { lens, plastic, wires } = frameParts(DESIGNS[frame], frameSize(frame, SAMPLE_WIDTH));
  const [, colour] = COLOURS[DESIGNS[frame].colour].shades;
  return (
    <svg aria-hidden viewBox="-73 -27 146 60" className="fs:mb-1 fs:w-full">
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`} fill={colour}>
          <path d={lens} fill="#dcebf540" stroke="#3d3a3699" />
          {wires.map(({ path, width }) => (
            <path key={path} d={path} fill="none" stroke={colour} strokeWidth={width} />
          ))}
          {plastic.map((path) => (
            <path key={path} d={path} />
          ))}
        </g>
      ))}
    </svg>
  );
});

interface FramePickerProps {
  suited: Glasses[];
  value: Glasses;
  onChange(frame: Glasses): void;
}

/** On a phone it is one row that scrolls, so that the face stays in view. */
export function FramePicker({ suited, value, onChange }: FramePickerProps): ReactElement {
  const { t } = useHost<typeof texts>();
  const name = useId();
  return (
    <fieldset className="fs:min-w-0">
      <legend className="fs:mb-1.5 fs:text-sm fs:font-medium">{t('tryOn.frame')}</legend>
      <div className="fs:-m-1 fs:flex fs:gap-1.5 fs:overflow-x-auto fs:p-1 fs:lg:grid fs:lg:grid-cols-5">
        {framesFrom(suited).map((frame) => (
          <label
            key={frame}
            className="fs:relative fs:w-26 fs:shrink-0 fs:rounded-xs fs:border fs:border-line fs:px-1.5 fs:py-2 fs:text-center fs:text-xs fs:leading-tight fs:outline-offset-2 fs:outline-gold-deep fs:hover:border-edge fs:has-checked:border-ink fs:has-checked:bg-gold-pale/40 fs:has-focus-visible:outline-2 fs:lg:w-auto"
          >
            <input
              type="radio"
              name={name}
              checked={frame === value}
              onChange={() => onChange(frame)}
              className="fs:absolute fs:inset-0 fs:size-full fs:cursor-pointer fs:opacity-0"
            />
            <Sample frame={frame} />
            <span className="fs:block">{t(`style.${frame}`)}</span>{' '}
            {suited.includes(frame) && (
              <span className="fs:mt-1 fs:block fs:font-medium fs:text-gold-deep">{t('tryOn.suits')}</span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
