import { adviceTitle, type Wording } from '@faceaura/results';
import type { AdviceGroup, Look } from '@faceaura/tool-sdk';
import { Button, Dialog, Tab, TabList, TabPanel, Tabs } from '@faceaura/ui';
import type { Vision } from '@faceaura/vision';
import { Columns2, Download, ListOrdered } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { piecesOf, withPiece, wornIn, type Outfit } from './outfit';
import { Rail } from './rail';
import { snapshotOf, type Reflection, type Snapshot } from './reflect';
import { Settings } from './settings';
import { Stage, type Pane } from './stage';
import { Steps } from './steps';
import type { Sitter } from './use-still';

/** These come first, and take advice from several groups. Any other slot is named after its first group. */
const USUAL_SLOTS = ['hair', 'glasses', 'beard', 'brows', 'colour', 'lips', 'blush'] as const;
const placeOf = (slot: string): number => [...USUAL_SLOTS, slot].indexOf(slot);

export interface MirrorDialogProps extends Sitter, Pick<Wording, 'text'> {
  vision: Vision;
  /** Any tools' advice. All that has a look is offered. */
  groups: readonly AdviceGroup[];
  /** What was on when the mirror was last open. */
  outfit?: Outfit;
  /** It is put on over that. It is known by its layers, which copies of a piece of advice share. */
  tried?: Look;
  onOutfit(outfit: Outfit): void;
  /** The picture, and the advice that is worn in it. */
  onSave(snapshot: Snapshot, worn: AdviceGroup[]): void;
  onClose(): void;
}

/** The whole screen as a mirror, in which any tools' looks are worn together. */
export function MirrorDialog(props: MirrorDialogProps): ReactElement {
  const { groups, text, vision, scan, photo } = props;
  const { t } = useTranslation('mirror');
  const pieces = piecesOf(groups);
  const tried = pieces.find(({ look }) => look.layers === props.tried?.layers);
  const [outfits, setOutfits] = useState(() => {
    const before = props.outfit ?? new Map();
    return [tried ? withPiece(before, tried.slot, tried) : before] as Outfit[];
  });
  const [selected, setSelected] = useState(0);
  const [slot, setSlot] = useState(tried?.slot ?? [...outfits[0].keys()].at(-1) ?? pieces[0]?.slot);
  const [step, setStep] = useState<number>();
  const [hasFailed, setFailed] = useState(false);
  const reflection = useRef<Reflection>(undefined);
  const stepsButton = useRef<HTMLButtonElement>(null);

  const outfit = outfits[selected];
  const { onOutfit } = props;
  useEffect(() => void onOutfit(outfit), [onOutfit, outfit]);
  useEffect(() => {
    document
      .querySelector('[role=dialog] [role=tab][aria-selected=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [slot, step]);

  const offered = pieces.filter((piece) => piece.slot === slot);
  const slots = pieces
    .filter((piece) => piece === pieces.find((first) => first.slot === piece.slot))
    .sort((a, b) => placeOf(a.slot) - placeOf(b.slot));
  function slotName(id: string): string {
    const usual = USUAL_SLOTS.find((each) => each === id);
    return usual
      ? t(`mirror.slot.${usual}`)
      : (text(`advice.${slots.find((piece) => piece.slot === id)?.group.id}.name`) ?? id);
  }
  const wear = (next: Outfit): void => setOutfits(outfits.with(selected, next));
  const current = wornIn(outfit, offered).at(0);
  const title = current ? adviceTitle(current.advice, text) : t('mirror.none');

  function paneOf(shown: Outfit): Pane {
    const worn = wornIn(shown, pieces);
    const looks = worn.map(({ advice }) => adviceTitle(advice, text)).join(', ');
    const own = worn.find((piece) => piece.slot === slot);
    return {
      worn,
      label: looks ? t('mirror.wearing', { looks }) : t('mirror.bareFace'),
      caption: own ? adviceTitle(own.advice, text) : t('mirror.none'),
    };
  }

  /** The second side starts with the next piece, so that there is something to compare. */
  function toggleCompare(): void {
    const next = offered[offered.findIndex(({ id }) => id === current?.id) + 1];
    setOutfits(outfits.length > 1 ? [outfit] : [outfit, withPiece(outfit, slot, next)]);
    setSelected(outfits.length > 1 ? 0 : 1);
  }

  function goToStep(next?: number): void {
    setStep(next);
    if (next === undefined) requestAnimationFrame(() => stepsButton.current?.focus());
  }

  async function save(): Promise<void> {
    const worn = wornIn(outfit, pieces);
    const snapshot = reflection.current?.mesh && (await snapshotOf(reflection.current, worn).catch(console.error));
    setFailed(!snapshot);
    if (snapshot) props.onSave(snapshot, worn.map(({ group, advice }) => ({ ...group, items: [advice] })).reverse());
  }

  const isTeaching = current?.look.steps && step !== undefined;
  const panes = isTeaching
    ? [{ worn: [{ ...current, step }], label: t('mirror.wearing', { looks: title }) }]
    : outfits.map(paneOf);

  return (
    <Dialog open placement="full" onOpenChange={props.onClose} title={t('mirror.title')} closeLabel={t('mirror.close')}>
      <div className="mx-auto flex h-full max-w-7xl flex-col pb-3 landscape:flex-row lg:gap-6 lg:px-4 lg:pb-8">
        <Stage
          {...{ vision, scan, photo, panes, selected }}
          ref={reflection}
          onSelect={setSelected}
          className="min-h-60 min-w-0 flex-1"
        />
        <div className="flex min-h-64 shrink-0 flex-col landscape:w-[min(27rem,50%)]">
          {isTeaching ? (
            <Steps {...{ title, step }} sentences={current.look.steps?.map(text) ?? []} onStep={goToStep} />
          ) : (
            <Tabs value={slot} onValueChange={setSlot} className="flex flex-1 flex-col">
              <TabList
                aria-label={t('mirror.slots')}
                className="gap-x-5! overflow-x-auto border-0! px-4 [scrollbar-width:none] max-lg:flex-nowrap!"
              >
                {slots.map(({ slot: id }) => (
                  <Tab
                    key={id}
                    value={id}
                    className="mb-0! min-h-11! shrink-0 -outline-offset-2! text-mist! aria-selected:border-gold! aria-selected:text-white!"
                  >
                    {slotName(id)}
                    {outfit.has(id) && (
                      <span aria-hidden className="ml-1.5 inline-block size-1.5 rounded-full bg-gold align-middle" />
                    )}
                  </Tab>
                ))}
              </TabList>
              <TabPanel value={slot} tabIndex={-1} className="mt-0! flex-1">
                <Rail
                  text={text}
                  label={slotName(slot)}
                  pieces={offered}
                  chosen={current?.id}
                  onChoose={(piece) => wear(withPiece(outfit, slot, piece))}
                />
                <p className="truncate px-4 font-display text-xl leading-7 font-semibold lining-nums lg:mt-4 lg:text-3xl lg:whitespace-normal">
                  {title}
                </p>
                <p className="mt-2 mb-4 px-4 leading-snug text-mist max-lg:hidden">
                  {current && text(current.advice.reason)}
                </p>
                <div className="flex min-h-11 items-center gap-3 px-4">
                  {current && (
                    <Settings
                      worn={current}
                      onChange={(change) =>
                        wear(new Map(outfit).set(slot, { ...outfit.get(slot), id: current.id, ...change }))
                      }
                    />
                  )}
                  {current?.look.strength === undefined && (
                    <p className="line-clamp-2 text-sm leading-snug text-mist lg:hidden">
                      {current ? text(current.advice.reason) : t('mirror.promise')}
                    </p>
                  )}
                </div>
              </TabPanel>
              <p role="alert" className="px-4 text-sm text-gold-pale empty:hidden">
                {hasFailed && t('mirror.saveFailed')}
              </p>
              <p className="px-4 pb-2 text-sm text-mist max-lg:hidden">{t('mirror.promise')}</p>
              <div className="mt-2 flex gap-2 px-4 *:flex-auto *:gap-1.5! *:px-1!">
                <Button
                  variant={outfits.length > 1 ? 'secondary' : 'outline'}
                  aria-pressed={outfits.length > 1}
                  onClick={toggleCompare}
                >
                  <Columns2 aria-hidden strokeWidth={1.5} />
                  <span>{t('mirror.compare')}</span>
                </Button>
                {current?.look.steps && (
                  <Button ref={stepsButton} variant="outline" onClick={() => goToStep(0)}>
                    <ListOrdered aria-hidden strokeWidth={1.5} />
                    <span>{t('mirror.steps.open')}</span>
                  </Button>
                )}
                <Button variant="gold" aria-haspopup="dialog" onClick={save}>
                  <Download aria-hidden strokeWidth={1.5} />
                  <span>{t('mirror.save')}</span>
                </Button>
              </div>
            </Tabs>
          )}
        </div>
      </div>
    </Dialog>
  );
}
