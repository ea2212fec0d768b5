import { useHost } from '@faceaura/tool-sdk';
import { useId, type ReactElement } from 'react';
import type texts from '../../texts/en.json';
import { COLOURS, type Colour, type Finish } from '../eyewear/colours';

function swatch({ shades, flecks }: Finish): string {
  const spots = flecks ? ['25% 30%', '75% 45%', '40% 85%'] : [];
  return [
    ...spots.map((place) => `radial-gradient(circle at ${place}, ${flecks} 12%, transparent 34%)`),
    `linear-gradient(${shades.join()})`,
  ].join();
}

interface ColourPickerProps {
  /** The best first. */
  colours: Colour[];
  value: Colour;
  onChange(colour: Colour): void;
}

export function ColourPicker({ colours, value, onChange }: ColourPickerProps): ReactElement {
  const { t } = useHost<typeof texts>();
  const name = useId();
  return (
    <fieldset className="fs:min-w-0">
      <legend className="fs:mb-1.5 fs:text-sm fs:font-medium">
        {t('tryOn.colour')}
        <span aria-hidden className="fs:ml-2 fs:font-normal fs:text-muted">
          {t(`frameColour.${value}`)}
        </span>
      </legend>
      <div className="fs:grid fs:max-w-96 fs:grid-cols-8 fs:gap-0.5 fs:sm:gap-1.5">
        {colours.map((colour) => (
          <label
            key={colour}
            title={t(`frameColour.${colour}`)}
            className="fs:relative fs:rounded-full fs:border fs:border-transparent fs:p-0.75 fs:outline-offset-2 fs:outline-gold-deep fs:has-checked:border-ink fs:has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              aria-label={t(`frameColour.${colour}`)}
              checked={colour === value}
              onChange={() => onChange(colour)}
              className="fs:absolute fs:inset-0 fs:z-1 fs:size-full fs:cursor-pointer fs:opacity-0"
            />
            <span
              style={{ background: swatch(COLOURS[colour]) }}
              className="fs:block fs:aspect-square fs:rounded-full fs:border fs:border-ink/20 fs:forced-color-adjust-none"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
