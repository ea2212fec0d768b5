import { useHost, type Swatch } from '@faceaura/tool-sdk';
import { useState, type ReactElement } from 'react';
import { Drape, type Sitter } from './drape';

/** Any colour of the palette, under the visitor's face. */
export function Fitting({ swatches, ...sitter }: Sitter & { swatches: Swatch[] }): ReactElement {
  const { t } = useHost();
  const [place, setPlace] = useState(1);
  const worn = swatches[place];
  return (
    <section>
      <h2 className="ca:font-display ca:text-3xl">{t('fitting.title')}</h2>
      <div className="ca:mt-4 ca:grid ca:items-start ca:gap-3 ca:sm:grid-cols-2 ca:sm:gap-8">
        <div
          role="img"
          aria-label={t('fitting.picture', { colour: t(worn.name) })}
          className="ca:relative ca:mx-auto ca:w-full ca:max-sm:max-w-56"
        >
          <Drape {...sitter} colour={worn.colour} isMetal={worn.isMetal} />
          <span className="ca:absolute ca:bottom-2 ca:left-2 ca:bg-white ca:px-2 ca:py-0.5 ca:text-sm">
            {t(worn.name)}
          </span>
        </div>
        <div className="ca:grid ca:grid-cols-7 ca:gap-1.5 ca:sm:grid-cols-4 ca:sm:gap-3">
          {swatches.map(({ name, colour }, index) => (
            <button
              key={name}
              type="button"
              aria-label={t(name)}
              aria-pressed={index === place}
              onClick={() => setPlace(index)}
              style={{ background: colour }}
              className="ca:aspect-square ca:max-w-16 ca:cursor-pointer ca:rounded-full ca:border ca:border-ink/15 ca:ring-ink ca:ring-offset-2 ca:forced-color-adjust-none ca:aria-pressed:ring-2"
            />
          ))}
        </div>
      </div>
    </section>
  );
}
