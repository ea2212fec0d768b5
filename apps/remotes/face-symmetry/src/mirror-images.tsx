import { between, distance, faceFrame, toDegrees } from '@faceaura/measure';
import { Illustration, Panel } from '@faceaura/tool-kit';
import { useHost, type ExtrasProps } from '@faceaura/tool-sdk';
import { useId, type ReactElement } from 'react';
import type texts from '../texts/en.json';
import { foldLine } from './drawing';
import './styles.css';

/** For each picture, whether its left and right halves are flipped. */
const PICTURES = { left: [false, true], whole: [false, false], right: [true, false] };

/** The share of a picture's height that the fold spans. */
const FILL = 0.82;
/** How far down the fold a picture's middle lies. */
const MIDDLE = 0.48;

/** The face made of two left halves and of two right halves, from the photo or, while that is hidden, the drawing. */
export function MirrorImages({ report, scan, photo }: ExtrasProps): ReactElement | null {
  const { t } = useHost<typeof texts>();
  const clip = useId();
  const mesh = scan?.face?.mesh;
  if (!mesh || !report.drawing) return null;

  const [top, bottom] = foldLine(faceFrame(mesh));
  const centre = between(top, bottom, MIDDLE);
  const lean = toDegrees(Math.atan2(bottom.x - top.x, bottom.y - top.y));
  const scale = (100 * FILL) / distance(top, bottom);
  const face = photo ? (
    <image href={photo.url} width={photo.width} height={photo.height} />
  ) : (
    // Its 100 × 100 grid matches the picture's, so the outline keeps its photo pixels.
    <Illustration strokes={report.drawing.outline} className="sym:overflow-visible" />
  );
  const half = (isFlipped: boolean): ReactElement => (
    <g
      transform={`translate(50 50) scale(${isFlipped ? -scale : scale} ${scale}) rotate(${lean}) translate(${-centre.x} ${-centre.y})`}
    >
      {face}
    </g>
  );

  return (
    <section className="sym:break-inside-avoid">
      <h2 className="sym:font-display sym:text-3xl sym:font-medium">{t('mirror.title')}</h2>
      <Panel className="sym:mt-5">
        <div className="sym:grid sym:grid-cols-3 sym:gap-2 sym:sm:gap-6">
          {(['left', 'whole', 'right'] as const).map((id) => (
            <figure key={id}>
              <svg
                role="img"
                aria-label={t(`mirror.${id}`)}
                viewBox="0 0 100 100"
                preserveAspectRatio="xMidYMid slice"
                className="sym:aspect-3/4 sym:w-full sym:bg-ivory"
              >
                {PICTURES[id].map((isFlipped, side) => (
                  <g key={side} clipPath={`url(#${clip}${id}${side})`}>
                    <clipPath id={`${clip}${id}${side}`}>
                      {/* The halves overlap a little, or a hairline of background would show between them. */}
                      <rect x={side * 49.8} width={50.2} height={100} />
                    </clipPath>
                    {half(isFlipped)}
                  </g>
                ))}
              </svg>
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
