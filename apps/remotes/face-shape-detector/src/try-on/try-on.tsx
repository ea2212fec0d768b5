import { faceFrame, irisesOf } from '@faceaura/measure';
import { Notice, Panel } from '@faceaura/tool-kit';
import { useHost, type ExtrasProps, type Metric } from '@faceaura/tool-sdk';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import type texts from '../../texts/en.json';
import { faceSize, isPupilDistance } from '../eyewear/face-size';
import { OpenedPanel } from '../opened-panel';
import { FittingRoom } from './fitting-room';
import { GlassesOff } from './glasses-off';
import { OwnFrameForm } from './own-frame-form';
import { PupilForm } from './pupil-form';

/** A typed distance this far from the iris's, as a share of it, is twice as far as its range reaches. */
const SURPRISING_GAP = 0.12;

export default function TryOn(props: ExtrasProps): ReactElement | null {
  const { report, options, scan, revise } = props;
  const { t } = useHost<typeof texts>();
  const { pupilDistance, frameWidth }: Partial<Record<string, Metric>> = report.metrics;
  // A result from a release without the try-on has no sizes until it is analysed again.
  const fillIn = useEffectEvent(() => frameWidth ?? revise({}));
  useEffect(() => void fillIn(), []);
  if (!scan?.face?.mesh) return null;

  const face = faceFrame(scan.face.mesh);
  const hasGlassesOn = report.warnings.includes('glasses-on');
  const fromIris = irisesOf(scan.face) === 'seen' && !hasGlassesOn ? faceSize(scan, face).pupilDistance : NaN;
  const typed = isPupilDistance(options.pupilDistance) ? options.pupilDistance : undefined;
  const isSurprising = typed && isPupilDistance(fromIris) && Math.abs(typed / fromIris - 1) > SURPRISING_GAP;

  return (
    <OpenedPanel title={t('tryOn.title')}>
      <Panel className="fs:space-y-8">
        {pupilDistance && frameWidth ? (
          <FittingRoom {...props} {...{ scan, pupilDistance, frameWidth }} />
        ) : (
          <Notice tone="warning">{t(hasGlassesOn ? 'tryOn.noScaleInGlasses' : 'tryOn.noScale')}</Notice>
        )}
        <div className="fs:grid fs:grid-cols-1 fs:items-start fs:gap-8 fs:md:grid-cols-2">
          <div className="fs:space-y-3">
            <OwnFrameForm typed={options.ownFrame?.toString()} onChange={(ownFrame) => revise({ ownFrame })} />
            <PupilForm typed={typed} onChange={(value) => revise({ pupilDistance: value })} />
            {isSurprising && (
              <Notice role="status" tone="warning">
                {t('tryOn.pupils.surprising', { value: Math.round(fromIris) })}
              </Notice>
            )}
            <p className="fs:text-sm fs:font-medium">{t('tryOn.notPrescription')}</p>
          </div>
          <GlassesOff {...props} />
        </div>
      </Panel>
    </OpenedPanel>
  );
}
