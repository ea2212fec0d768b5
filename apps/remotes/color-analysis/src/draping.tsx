import { Button, Choice } from '@faceaura/tool-kit';
import { useHost, type ExtrasProps } from '@faceaura/tool-sdk';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type en from '../texts/en.json';
import { COLOURS } from './colours';
import { Drape, type Sitter } from './drape';
import { DEPTHS, DRAPES, undertoneOf, UNDERTONES, type Depth, type Undertone } from './palettes';

function Rounds({ depth, onEnd, ...sitter }: Sitter & { depth: Depth; onEnd(found: Undertone): void }): ReactElement {
  const { t } = useHost<typeof en>();
  const [picks, setPicks] = useState<Undertone[]>([]);
  const pairs = DRAPES[depth];
  const [warm, cool] = pairs[picks.length];
  const cloths = [{ id: warm, side: 'warm' } as const, { id: cool, side: 'cool' } as const];
  // They change sides, so that tapping one side throughout decides nothing.
  if (picks.length % 2 === 1) cloths.reverse();

  function pick(side: Undertone): void {
    const all = [...picks, side];
    if (all.length < pairs.length) setPicks(all);
    else onEnd(undertoneOf(all));
  }

  return (
    <>
      <h2 className="ca:font-display ca:text-2xl ca:leading-tight ca:font-semibold">{t('draping.title')}</h2>
      <p className="ca:mt-1 ca:text-[0.9375rem] ca:leading-snug ca:text-muted">{t('draping.hint')}</p>
      <div className="ca:mt-3 ca:grid ca:max-w-xl ca:grid-cols-2 ca:gap-2 ca:sm:gap-4">
        {cloths.map(({ id, side }, place) => (
          <button
            key={place}
            type="button"
            onClick={() => pick(side)}
            className="ca:flex ca:cursor-pointer ca:touch-manipulation ca:flex-col ca:overflow-hidden ca:rounded-xs ca:border ca:border-edge ca:bg-white ca:transition-transform ca:*:w-full ca:hover:border-ink ca:active:scale-98"
          >
            <Drape {...sitter} colour={COLOURS[id]} isMetal={warm === 'gold'} />
            <span className="ca:px-1 ca:py-2.5 ca:text-sm ca:font-medium">{t(`colour.${id}`)}</span>
          </button>
        ))}
      </div>
      <div aria-hidden className="ca:mt-3 ca:flex ca:max-w-xl ca:gap-1">
        {pairs.map((_, round) => (
          <span
            key={round}
            className={`ca:h-0.5 ca:flex-1 ${round <= picks.length ? 'ca:bg-gold-deep' : 'ca:bg-line'}`}
          />
        ))}
      </div>
      <div className="ca:mt-1 ca:flex ca:max-w-xl ca:flex-wrap ca:items-center ca:gap-x-5 ca:text-sm">
        <p role="status" className="ca:mr-auto ca:text-muted">
          {t('draping.round', { round: picks.length + 1, rounds: pairs.length })}
        </p>
        {picks.length > 0 && (
          <Button variant="link" onClick={() => setPicks(picks.slice(0, -1))}>
            {t('draping.back')}
          </Button>
        )}
        <Button variant="link" onClick={() => pick('neutral')}>
          {t('draping.same')}
        </Button>
      </div>
    </>
  );
}

/** Finds the undertone as a consultant does. In a dim photo it first asks for the depth, which chooses the cloths. */
export function Draping({ report, options, scan, photo, revise }: ExtrasProps): ReactElement | null {
  const { t } = useHost<typeof en>();
  const [isRepeating, setRepeating] = useState(false);
  const [steps, setSteps] = useState(0);
  const section = useRef<HTMLElement>(null);
  // What was pressed has gone, and the panel has changed its height.
  useLayoutEffect(() => {
    if (steps === 0) return;
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: 'nearest' });
  }, [steps]);

  const mesh = scan?.face?.mesh;
  const depth = DEPTHS.find((each) => each === report.traits?.depth);
  const answer = UNDERTONES.find((each) => each === options.undertone);
  if (!mesh || !photo || !depth) return null;

  function go(change: ExtrasProps['options'] | undefined): void {
    if (change) revise(change);
    setRepeating(!change);
    setSteps(steps + 1);
  }

  return (
    <section ref={section} tabIndex={-1} className="ca:scroll-mt-60 ca:outline-none ca:print:hidden">
      {report.warnings.includes('depth-unsure') ? (
        <Choice
          label={t('draping.depth')}
          options={DEPTHS.map((value) => ({ value, label: t(`question.ownDepth.choice.${value}`) }))}
          value={undefined}
          onChange={(ownDepth) => go({ ownDepth })}
          className="ca:[&_legend]:mb-3 ca:[&_legend]:text-lg"
        />
      ) : answer && !isRepeating ? (
        <p className="ca:flex ca:flex-wrap ca:items-center ca:justify-between ca:gap-x-5 ca:border-y ca:border-line ca:py-1">
          <span>{t(`draping.found.${answer}`)}</span>
          <Button variant="link" className="ca:text-sm" onClick={() => go(undefined)}>
            {t('draping.again')}
          </Button>
        </p>
      ) : (
        <Rounds {...{ photo, mesh, depth }} onEnd={(undertone) => go({ undertone })} />
      )}
    </section>
  );
}
