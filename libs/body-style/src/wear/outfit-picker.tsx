import { Choice, Panel } from '@faceaura/tool-kit';
import { useHost, type Options } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import { outfitsFor } from '../outfits/outfits';
import { OCCASIONS, type Occasion } from '../outfits/recipes';
import { dressFigure } from '../plates/figure';
import { Plate } from '../plates/plate';
import type { BodyShape, Girths, Scheme } from '../shape/shape-rules';

interface OutfitPickerProps {
  shape: BodyShape;
  scheme: Scheme;
  girths: Girths;
  occasion: Occasion;
  /** The palette among them orders the outfits. */
  options: Options;
  onChange(occasion: Occasion): void;
}

export function OutfitPicker({ shape, scheme, girths, occasion, options, onChange }: OutfitPickerProps): ReactElement {
  const { t } = useHost();
  const outfits = outfitsFor(shape, scheme, occasion, options);
  return (
    <div>
      <h3 className="bs:font-display bs:text-2xl">{t('wear.outfits')}</h3>
      <Choice
        label={t('wear.occasion')}
        options={OCCASIONS.map((value) => ({ value, label: t(`wear.${value}`) }))}
        value={occasion}
        onChange={onChange}
        className="bs:mt-3"
      />
      <ul
        className={`bs:mt-5 bs:grid bs:gap-4 bs:sm:grid-cols-2 ${outfits.length > 3 ? 'bs:xl:grid-cols-4' : 'bs:lg:grid-cols-3'}`}
      >
        {outfits.map(({ id, garments, pieces }) => (
          <Panel key={id} as="li" flush className="bs:break-inside-avoid">
            <div className="bs:bg-sand/45 bs:py-5">
              <div className="bs:mx-auto bs:w-48 bs:lg:w-56 bs:print:w-28">
                <Plate pieces={dressFigure(pieces, girths, scheme)} label={t(`outfit.${id}.name`)} />
              </div>
            </div>
            <div className="bs:space-y-3 bs:p-5 bs:text-[0.9375rem] bs:leading-normal">
              <h4 className="bs:font-display bs:text-2xl">{t(`outfit.${id}.name`)}</h4>
              {garments.map((garment) => (
                <p key={garment.id}>
                  <span className="bs:block bs:font-medium">{t(`garment.${garment.id}.name`)}</span>
                  {garment.suitsShape && <span className="bs:text-muted">{t(`garment.${garment.id}.why`)}</span>}
                </p>
              ))}
              <p className="bs:border-t bs:border-line bs:pt-3 bs:text-muted">{t(`outfit.${id}.finish`)}</p>
            </div>
          </Panel>
        ))}
      </ul>
    </div>
  );
}
