import { boundingBox, clamp, meshContour, round, type Box, type PhotoPoint } from '@faceaura/measure';
import { Button, PhotoCrop } from '@faceaura/tool-kit';
import { useHost, type ExtrasProps, type PhotoView } from '@faceaura/tool-sdk';
import { useState, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import type en from '../texts/en.json';
import { hexOf } from './cielab';
import { SPOTS, type Colouring, type Spot } from './colouring';

const ARROWS: Record<string, number[] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** One press of an arrow key, as a share of the picture. */
const STEP = 0.02;

/** A square that is close enough for a fingertip to find the spot. */
function viewFor(spot: Spot, { mesh }: Colouring, { width, height }: PhotoView): Box {
  const eyes = [...meshContour(mesh, 'rightEye'), ...meshContour(mesh, 'leftEye')];
  const box = spot === 'white' ? { x: 0, y: 0, width, height } : boundingBox(spot === 'eyes' ? eyes : mesh);
  const side = Math.max(box.width, box.height) * { skin: 1.15, hair: 1.9, eyes: 1.1, white: 1 }[spot];
  return { x: box.x + (box.width - side) / 2, y: box.y + (box.height - side) / 2, width: side, height: side };
}

type SamplePickerProps = Pick<ExtrasProps, 'options' | 'revise'> & { colouring: Colouring; photo: PhotoView };

export function SamplePicker({ colouring, photo, options, revise }: SamplePickerProps): ReactElement {
  const { t } = useHost<typeof en>();
  const [spot, setSpot] = useState<Spot>('skin');
  /** Where the arrow keys have moved the ring to. */
  const [aim, setAim] = useState<PhotoPoint>();
  const { samples, tint } = colouring;
  const view = viewFor(spot, colouring, photo);
  const at = (x: number, y: number): PhotoPoint => ({ x: view.x + x * view.width, y: view.y + y * view.height });
  const ring = aim ?? samples[spot]?.at;

  function take(point: PhotoPoint | undefined): void {
    const share = (length: number, whole: number): number => round(clamp(length / whole, 0, 1), 4);
    setAim(undefined);
    revise({ [`${spot}X`]: point && share(point.x, photo.width), [`${spot}Y`]: point && share(point.y, photo.height) });
  }

  function tap({ detail, clientX, clientY, currentTarget }: MouseEvent): void {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    const isKey = detail === 0;
    if (!isKey || aim) take(isKey ? aim : at((clientX - x) / width, (clientY - y) / height));
  }

  function move(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const { x, y } = ring ?? at(0.5, 0.5);
    setAim(
      at(
        clamp((x - view.x) / view.width + arrow[0] * STEP, 0, 1),
        clamp((y - view.y) / view.height + arrow[1] * STEP, 0, 1),
      ),
    );
  }

  return (
    <section>
      <h2 className="ca:font-display ca:text-3xl">{t('samples.title')}</h2>
      <div className="ca:mt-4 ca:grid ca:items-start ca:gap-3 ca:sm:grid-cols-2 ca:sm:gap-8">
        <div>
          <div role="group" aria-label={t('samples.which')} className="ca:grid ca:grid-cols-4 ca:gap-1.5">
            {SPOTS.map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === spot}
                onClick={() => {
                  setSpot(each);
                  setAim(undefined);
                }}
                className="ca:flex ca:cursor-pointer ca:flex-col ca:items-center ca:gap-1 ca:rounded-xs ca:border ca:border-edge ca:bg-white ca:px-0.5 ca:py-2 ca:text-[0.8125rem] ca:leading-tight ca:aria-pressed:border-ink ca:aria-pressed:bg-gold-pale"
              >
                <span
                  style={{ background: samples[each] && hexOf(samples[each].colour) }}
                  className={`ca:size-9 ca:rounded-full ca:border ca:border-ink/30 ca:forced-color-adjust-none ${samples[each] ? '' : 'ca:border-dashed'}`}
                />
                <span>{t(`samples.name.${each}`)}</span>
              </button>
            ))}
          </div>
          <p role="status" className="ca:mt-3 ca:min-h-16 ca:text-[0.9375rem] ca:leading-snug ca:text-muted">
            {spot === 'white' && tint ? t(`samples.suggests.${tint.undertone}`) : t(`samples.hint.${spot}`)}
          </p>
        </div>
        <div>
          <button
            type="button"
            aria-label={t('samples.keys')}
            onClick={tap}
            onKeyDown={move}
            className="ca:relative ca:block ca:aspect-square ca:w-full ca:cursor-crosshair ca:overflow-hidden ca:bg-sand"
          >
            <PhotoCrop {...{ photo, view }} className="ca:absolute ca:inset-0 ca:size-full" />
            {ring && (
              <span
                style={{
                  left: `${(100 * (ring.x - view.x)) / view.width}%`,
                  top: `${(100 * (ring.y - view.y)) / view.height}%`,
                }}
                className="ca:absolute ca:size-6 ca:-translate-1/2 ca:rounded-full ca:border-2 ca:border-white ca:ring ca:ring-ink/60"
              />
            )}
          </button>
          <Button
            variant="link"
            className="ca:text-sm"
            disabled={options[`${spot}X`] === undefined}
            onClick={() => take(undefined)}
          >
            {t('samples.reset')}
          </Button>
        </div>
      </div>
    </section>
  );
}
