import { between, distance, faceFrame, toDegrees } from '@faceaura/measure';
import { Illustration, Panel, PhotoCrop } from '@faceaura/tool-kit';
import { useHost, type ExtrasProps } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import type texts from '../texts/en.json';
import { foldLine } from './drawing';
import './styles.css';

/** For each picture, whether its left and right halves are flipped. */
const PICTURES = { left: [false, true], whole: [false, false], right: [true, false] };

/** The share of a picture's height that the fold spans. */
const FILL = 0.82;
/** How far down the fold a picture's middle lies. */
const MIDDLE = 0.48;
const HALF_ASPECT = 3 / 8;
const HALF = 'sym:aspect-3/8 sym:w-1/2';

/** The face made of two left halves and of two right halves, from the photo or, while that is hidden, the drawing. */
export function MirrorImages({ report, scan, photo }: ExtrasProps): ReactElement | null {
  const { t } = useHost<typeof texts>();
  const mesh = scan?.face?.mesh;
  if (!mesh || !report.drawing) return null;

  const [top, bottom] = foldLine(faceFrame(mesh));
  const centre = between(top, bottom, MIDDLE);
  const lean = toDegrees(Math.atan2(bottom.x - top.x, bottom.y - top.y));
  const height = distance(top, bottom) / FILL;
  const width = height * HALF_ASPECT;
  const { outline } = report.drawing;

  /** The fold stands upright at the origin, and each half lies to one side of it. */
  function half(isFlipped: boolean, side: number): ReactElement {
    const view = { x: (side - 1) * width, y: -height / 2, width, height };
    const transform = new DOMMatrix()
      .scale(isFlipped ? -1 : 1, 1)
      .rotate(lean)
      .translate(-centre.x, -centre.y);
    return photo ? (
      <PhotoCrop key={side} {...{ photo, view, transform }} className={HALF} />
    ) : (
      <svg key={side} viewBox={Object.values(view).join(' ')} className={HALF}>
        <g transform={transform.toString()}>
          {/* At its own size, the illustration's grid keeps the outline in photo pixels. */}
          <svg width={100} height={100} overflow="visible">
            <Illustration strokes={outline} className="sym:overflow-visible" />
          </svg>
        </g>
      </svg>
    );
  }

  return (
    <section className="sym:break-inside-avoid">
      <h2 className="sym:font-display sym:text-3xl sym:font-medium">{t('mirror.title')}</h2>
      <Panel className="sym:mt-5">
        <div className="sym:grid sym:grid-cols-3 sym:gap-2 sym:sm:gap-6">
          {(['left', 'whole', 'right'] as const).map((id) => (
            <figure key={id}>
              <div role="img" aria-label={t(`mirror.${id}`)} className="sym:flex sym:bg-ivory">
                {PICTURES[id].map(half)}
              </div>
              <figcaption aria-hidden className="sym:mt-2 sym:text-center sym:text-sm">
                {t(`mirror.${id}`)}
              </figcaption>
            </figure>
          ))}
        </div>
        <p className="sym:mt-6 sym:max-w-3xl sym:text-muted">{t('mirror.about')}</p>
      </Panel>
    </section>
  );
}
