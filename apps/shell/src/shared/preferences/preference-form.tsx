import { Illustration } from '@faceaura/results';
import type { Stroke } from '@faceaura/tool-sdk';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CHOICE_PICTURES, WANT_PICTURES } from './pictures';
import { rememberAnswers, setWanted, usePreferences } from './preferences';
import { ERRANDS, PREFERENCES, WANTS, type Preference } from './questions';

interface TileProps {
  picture: Stroke[];
  label: string;
  isPressed: boolean;
  onClick(): void;
}

/** A second tap takes the answer back. */
function Tile({ picture, label, isPressed, onClick }: TileProps): ReactElement {
  return (
    <button
      type="button"
      aria-pressed={isPressed}
      onClick={onClick}
      className="relative flex min-w-0 cursor-pointer flex-col items-center gap-1 rounded-xs border border-edge/60 bg-white px-0.5 pt-2 pb-2 text-[0.8125rem] leading-tight transition-colors hover:border-ink aria-pressed:border-ink aria-pressed:bg-gold-pale aria-pressed:font-medium sm:text-sm"
    >
      <Illustration strokes={picture} className="w-full max-w-14 sm:max-w-18" />
      <span className="max-w-full">{label}</span>
      {isPressed && <Check aria-hidden className="absolute top-0 right-0 size-4 bg-ink p-0.5 text-white" />}
    </button>
  );
}

function Tiles({ legend, children }: { legend: ReactNode; children: ReactNode }): ReactElement {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 leading-snug font-medium">{legend}</legend>
      <div className="grid auto-cols-[minmax(0,7rem)] grid-flow-col gap-1.5">{children}</div>
    </fieldset>
  );
}

export function PreferenceQuestion({ name }: { name: Preference }): ReactElement {
  const { t } = useTranslation('consultation');
  const { answers } = usePreferences();
  return (
    <Tiles legend={t(`preferences.${name}.name`)}>
      {Object.entries<Stroke[]>(CHOICE_PICTURES[name]).map(([choice, picture]) => (
        <Tile
          key={choice}
          picture={picture}
          label={t(`preferences.${name}.${choice}`, { defaultValue: choice })}
          isPressed={answers[name] === choice}
          onClick={() => rememberAnswers({ [name]: answers[name] === choice ? undefined : choice })}
        />
      ))}
    </Tiles>
  );
}

interface PreferenceFormProps {
  /** Questions that would change nothing here. */
  skipped?: readonly Preference[];
  /** Also shows each question that has an answer, whatever the visitor came for. */
  showsAnswered?: boolean;
}

/** What the visitor came for, and then only the questions that matter to that. */
export function PreferenceForm({ skipped = [], showsAnswered }: PreferenceFormProps): ReactElement {
  const { t } = useTranslation('consultation');
  const { wants, answers } = usePreferences();
  const raised = wants.flatMap((want) => ERRANDS[want].questions);
  const asked = PREFERENCES.filter(
    (name) => (raised.includes(name) || (showsAnswered && answers[name])) && !skipped.includes(name),
  );

  return (
    <div className="grid gap-x-10 gap-y-5 md:grid-cols-2">
      <div className="min-w-0 md:col-span-2">
        <Tiles legend={<span className="heading-sm">{t('preferences.question')}</span>}>
          {WANTS.map((want) => (
            <Tile
              key={want}
              picture={WANT_PICTURES[want]}
              label={t(`preferences.want.${want}`)}
              isPressed={wants.includes(want)}
              onClick={() => setWanted(want, !wants.includes(want))}
            />
          ))}
        </Tiles>
      </div>
      {asked.map((name) => (
        <PreferenceQuestion key={name} name={name} />
      ))}
    </div>
  );
}
