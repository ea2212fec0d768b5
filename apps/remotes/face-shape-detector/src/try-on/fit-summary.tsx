import type { Glasses } from '@faceaura/measure';
import { useHost, type Metric } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import type texts from '../../texts/en.json';
import { frameSize, shopNotation } from '../eyewear/frame-sizes';
import type { OwnFrame } from '../eyewear/own-frame';

interface FitSummaryProps {
  frame: Glasses;
  frameWidth: Metric;
  pupilDistance: Metric;
  isTyped: boolean;
  own?: OwnFrame;
}

function wholeRange({ value, low = value, high = value }: Metric): { low: number; high: number } {
  return { low: Math.round(low), high: Math.round(high) };
}

/** At full size, the square of a shop size would pass for a missing letter. */
function Figures({ text }: { text: string }): ReactElement[] {
  return text.split(/(□)/).map((part, index) => (
    <span key={index} className={part === '□' ? 'fs:mx-1 fs:align-[0.3em] fs:text-sm fs:font-normal' : undefined}>
      {part}
    </span>
  ));
}

/** What to look for in a shop. */
export function FitSummary({ frame, frameWidth, pupilDistance, isTyped, own }: FitSummaryProps): ReactElement {
  const { t } = useHost<typeof texts>();
  const widths = wholeRange(frameWidth);
  const [low, best, high] = own
    ? (['narrower', 'fitted', 'wider'] as const).map((fit) => frameSize(frame, own, fit))
    : [widths.low, frameWidth.value, widths.high].map((width) => frameSize(frame, width));
  const facts = [
    [t('tryOn.fit.width'), t('tryOn.fit.range', widths), t(own ? 'tryOn.own.about' : 'tryOn.fit.widthAbout')],
    [
      t('tryOn.fit.size'),
      t('tryOn.fit.sizes', { low: shopNotation(low), high: shopNotation(high) }),
      t('tryOn.fit.sizeAbout', { size: shopNotation(best), lens: best.lens, bridge: best.bridge }),
    ],
    [
      t('tryOn.fit.pupils'),
      isTyped ? t('tryOn.fit.length', { value: pupilDistance.value }) : t('tryOn.fit.range', wholeRange(pupilDistance)),
      t(isTyped ? 'tryOn.fit.typed' : 'tryOn.fit.fromIris'),
    ],
  ];
  return (
    <dl aria-live="polite" className="fs:grid fs:gap-x-8 fs:gap-y-5 fs:md:grid-cols-3">
      {facts.map(([name, value, about]) => (
        <div key={name} className="fs:border-t fs:border-gold fs:pt-3">
          <dt className="fs:text-sm fs:font-medium">{name}</dt>
          <dd className="fs:mt-1 fs:font-display fs:text-3xl fs:font-semibold fs:lining-nums">
            <Figures text={value} />
          </dd>
          <dd className="fs:mt-1 fs:text-sm fs:text-muted">{about}</dd>
        </div>
      ))}
    </dl>
  );
}
