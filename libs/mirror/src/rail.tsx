import { adviceTitle, Illustration, type Wording } from '@faceaura/results';
import { Ban } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Piece } from './outfit';

interface RailProps extends Pick<Wording, 'text'> {
  label: string;
  pieces: readonly Piece[];
  chosen?: string;
  onChoose(piece?: Piece): void;
}

/** One slot's pieces, as a row to swipe along. They are native radios, so arrow keys work. */
export function Rail({ label, pieces, chosen, text, onChoose }: RailProps): ReactElement {
  const { t } = useTranslation('mirror');
  const name = useId();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [chosen]);

  const tile = (title: string, picture: ReactNode, piece?: Piece): ReactElement => (
    <label
      key={piece?.id ?? ''}
      title={title}
      className="relative grid size-16 shrink-0 place-items-center rounded-xs bg-ivory text-ink ring-gold ring-offset-2 ring-offset-ink has-checked:ring-2 has-focus-visible:outline-2 has-focus-visible:outline-offset-4 has-focus-visible:outline-white forced-colors:has-checked:border-4"
    >
      <input
        type="radio"
        name={name}
        aria-label={title}
        checked={piece?.id === chosen}
        onChange={() => onChoose(piece)}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
      />
      {picture}
    </label>
  );

  return (
    <div
      ref={row}
      role="radiogroup"
      aria-label={label}
      className="flex gap-2.5 overflow-x-auto px-4 py-2.5 [scrollbar-width:none] lg:max-h-[max(6rem,100dvh-31rem)] lg:flex-wrap lg:[scrollbar-width:thin]"
    >
      {tile(t('mirror.none'), <Ban aria-hidden strokeWidth={1} className="size-7 text-muted" />)}
      {pieces.map((piece) => {
        const { advice } = piece;
        const title = adviceTitle(advice, text);
        const picture = advice.illustration ? (
          <Illustration strokes={advice.illustration} className="size-full" />
        ) : (
          <span aria-hidden className="line-clamp-3 px-1 text-center text-xs leading-tight">
            {title}
          </span>
        );
        return tile(title, picture, piece);
      })}
    </div>
  );
}
