import { Button, Choice } from '@faceaura/tool-kit';
import { useHost, type ExtrasProps, type Metric, type Scan } from '@faceaura/tool-sdk';
import { useState, type ReactElement } from 'react';
import type texts from '../../texts/en.json';
import { suitedFrames } from '../advice/glasses';
import { advisedFace } from '../advice/needs';
import { frameSize, shopNotation, type Fit } from '../eyewear/frame-sizes';
import { ownFrameIn } from '../eyewear/own-frame';
import { ColourPicker } from './colour-picker';
import { framesFrom } from '../eyewear/designs';
import { coloursBy, paletteIn } from '../eyewear/palette';
import { FitSummary } from './fit-summary';
import { FramePicker } from './frame-picker';
import { choosing, chosenTrial, usualTrial, type Trial } from './choice';
import { Tick } from './tick';
import { WornPair } from './worn-pair';

const VIEWS = { one: 1, two: 2, four: 4 };
const FITS: Fit[] = ['narrower', 'fitted', 'wider'];

type View = keyof typeof VIEWS;

interface FittingRoomProps extends ExtrasProps {
  scan: Scan;
  pupilDistance: Metric;
  frameWidth: Metric;
}

/** The visitor in one, two or four pairs. The controls change whichever pair is selected. */
export function FittingRoom(props: FittingRoomProps): ReactElement {
  const { report, options, scan, photo, revise, pupilDistance, frameWidth } = props;
  const { t } = useHost<typeof texts>();
  const suited = suitedFrames(advisedFace(report)).map(({ id }) => id);
  const own = ownFrameIn(options);
  const chosen = chosenTrial(options);
  const [trials, setTrials] = useState(() => {
    const others = framesFrom(suited).filter((frame) => frame !== chosen?.frame);
    return [...(chosen ? [chosen] : []), ...others.map((frame) => usualTrial(frame, options))].slice(0, VIEWS.four);
  });
  const [view, setView] = useState<View>('one');
  const [selected, setSelected] = useState(0);
  const [isTinted, setTinted] = useState(false);
  const [showsCentres, setShowsCentres] = useState(false);

  const trial = trials[selected];
  const isChosen = chosen?.frame === trial.frame && chosen.colour === trial.colour && chosen.fit === trial.fit;
  const change = (part: Partial<Trial>): void => setTrials(trials.with(selected, { ...trial, ...part }));

  function changeView(next: View): void {
    setView(next);
    // The selected pair stays in sight.
    if (selected < VIEWS[next]) return;
    setTrials(trials.with(0, trial).with(selected, trials[0]));
    setSelected(0);
  }

  function pane(shown: Trial): ReactElement {
    const size = frameSize(shown.frame, own ?? frameWidth.value, shown.fit);
    const name = t(`style.${shown.frame}`);
    return (
      <>
        <WornPair
          {...{ report, scan, photo }}
          pair={{
            ...shown,
            size,
            isTinted,
            showsCentres,
            pupilDistance: pupilDistance.value,
            faceWidth: frameWidth.value,
          }}
          isStill={view !== 'one'}
          label={t('tryOn.picture', { name, colour: t(`frameColour.${shown.colour}`) })}
        />
        <span className="fs:flex fs:flex-wrap fs:justify-between fs:gap-x-3 fs:px-1 fs:py-1.5 fs:text-left fs:text-sm fs:leading-snug">
          <span className="fs:font-medium">{name}</span>
          <span className="fs:text-muted">{t('tryOn.caption', { size: shopNotation(size), width: size.width })}</span>
        </span>
      </>
    );
  }

  return (
    <>
      <div className="fs:grid fs:grid-cols-1 fs:gap-x-8 fs:gap-y-4 fs:md:grid-cols-2">
        {view === 'one' ? (
          <div>{pane(trial)}</div>
        ) : (
          <div role="group" aria-label={t('tryOn.pairs')} className="fs:grid fs:grid-cols-2 fs:content-start fs:gap-1">
            {trials.slice(0, VIEWS[view]).map((shown, index) => (
              <button
                key={index}
                type="button"
                aria-pressed={index === selected}
                onClick={() => setSelected(index)}
                className="fs:flex fs:min-w-0 fs:cursor-pointer fs:flex-col fs:rounded-xs fs:border-2 fs:border-transparent fs:hover:border-line fs:aria-pressed:border-ink"
              >
                {pane(shown)}
              </button>
            ))}
            <p className="fs:col-span-2 fs:text-sm fs:text-muted fs:print:hidden">{t('tryOn.pairs')}</p>
          </div>
        )}
        <div className="fs:space-y-4 fs:print:hidden">
          <FramePicker
            suited={suited}
            value={trial.frame}
            onChange={(frame) => {
              // A colour that the visitor picked goes with them to the next frame.
              const isUsual = trial.colour === usualTrial(trial.frame, options).colour;
              change({ frame, colour: isUsual ? usualTrial(frame, options).colour : trial.colour });
            }}
          />
          <ColourPicker
            colours={coloursBy(paletteIn(options))}
            value={trial.colour}
            onChange={(colour) => change({ colour })}
          />
          <Choice
            label={t('tryOn.size')}
            options={FITS.map((value) => ({ value, label: t(`tryOn.sizes.${value}`) }))}
            value={trial.fit}
            onChange={(fit) => change({ fit })}
          />
          <Choice
            label={t('tryOn.view')}
            options={(Object.keys(VIEWS) as View[]).map((value) => ({ value, label: t(`tryOn.views.${value}`) }))}
            value={view}
            onChange={changeView}
          />
          <div className="fs:flex fs:flex-wrap fs:gap-x-6">
            <Tick label={t('tryOn.tinted')} isOn={isTinted} onChange={setTinted} />
            <Tick label={t('tryOn.centres')} isOn={showsCentres} onChange={setShowsCentres} />
          </div>
          <div className="fs:flex fs:flex-wrap fs:items-center fs:gap-x-4 fs:gap-y-2">
            <Button
              variant={isChosen ? 'outline' : 'default'}
              onClick={() => revise(choosing(isChosen ? undefined : trial))}
            >
              {t(isChosen ? 'tryOn.unchoose' : 'tryOn.choose')}
            </Button>
            <p role="status" className="fs:flex-[1_12rem] fs:text-sm fs:leading-snug fs:text-muted">
              {chosen
                ? t('tryOn.chosen', {
                    name: t(`style.${chosen.frame}`),
                    size: shopNotation(frameSize(chosen.frame, own ?? frameWidth.value, chosen.fit)),
                  })
                : t('tryOn.chooseAbout')}
            </p>
          </div>
        </div>
      </div>
      <FitSummary
        frame={trial.frame}
        isTyped={options.pupilDistance !== undefined}
        {...{ frameWidth, pupilDistance, own }}
      />
    </>
  );
}
