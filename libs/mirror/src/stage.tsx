import type { Vision } from '@faceaura/vision';
import { clsx } from 'clsx';
import { Eye, SwitchCamera, Video } from 'lucide-react';
import { useImperativeHandle, useRef, useState, type HTMLAttributes, type ReactElement, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Glass } from './glass';
import { useLive } from './live/use-live';
import type { Worn } from './paint/paint-looks';
import { needsHead, type Reflection } from './reflect';
import { useStill, type Sitter } from './use-still';

const PILL =
  'pointer-events-auto flex min-h-11 min-w-11 cursor-pointer touch-none items-center justify-center gap-2 rounded-full bg-ink/75 px-3.5 text-sm text-white select-none hover:bg-ink aria-pressed:bg-gold aria-pressed:text-ink [&_svg]:size-4 [&_svg]:shrink-0';

export interface Pane {
  worn: readonly Worn[];
  label: string;
  /** Names one of two. */
  caption?: string;
}

interface StageProps extends Sitter {
  vision: Vision;
  panes: readonly Pane[];
  /** Which of two panes the controls change. */
  selected?: number;
  onSelect?(index: number): void;
  /** Gives what is before the mirror at this moment. */
  ref?: Ref<Reflection | undefined>;
  className?: string;
}

/** The face in one look or two, from the photo or the camera. */
export function Stage({ vision, panes, selected, onSelect, ref, className, ...sitter }: StageProps): ReactElement {
  const { t } = useTranslation('mirror');
  const video = useRef<HTMLVideoElement>(null);
  const still = useStill(sitter);
  const live = useLive(video, vision, sitter.scan?.face?.mesh);
  const [isBare, setBare] = useState(false);
  const reflection = live.reflection ?? still;
  useImperativeHandle(ref, () => reflection, [reflection]);

  const release = (): void => setBare(false);
  const held: HTMLAttributes<HTMLElement> = {
    onPointerDown: () => setBare(true),
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    // A long press would open it.
    onContextMenu: (event) => event.preventDefault(),
  };
  const holdsHead = panes.some(({ worn }) => needsHead(worn));
  const glass = ({ worn, label }: Pane): ReactElement => (
    <Glass {...{ reflection, worn, isBare, holdsHead }} label={isBare ? t('mirror.bareFace') : label} />
  );

  function status(): string | undefined {
    if (live.problem) return t(`mirror.live.problem.${live.problem}`);
    if (!live.isOn) return sitter.photo || sitter.outline ? undefined : t('mirror.live.noPhoto');
    if (!live.reflection) return t('mirror.live.starting');
    return live.reflection.mesh ? undefined : t('mirror.live.noFace');
  }

  return (
    <div
      data-testid="mirror"
      data-source={live.reflection ? 'camera' : 'photo'}
      className={clsx('relative overflow-hidden bg-charcoal select-none', className)}
    >
      {/* Safari plays no video that is not displayed. */}
      <video ref={video} muted playsInline aria-hidden className="absolute size-px" />
      {panes.length === 1 ? (
        <div {...held} className="absolute inset-0">
          {glass(panes[0])}
        </div>
      ) : (
        <div role="group" aria-label={t('mirror.sides')} className="absolute inset-0 flex gap-0.5">
          {panes.map((pane, index) => (
            <button
              key={index}
              type="button"
              aria-pressed={index === selected}
              onClick={() => onSelect?.(index)}
              className="group relative min-w-0 flex-1 cursor-pointer outline-none after:absolute after:inset-0 after:border-gold focus-visible:after:border-4 focus-visible:after:border-dashed aria-pressed:after:border-2"
            >
              {glass(pane)}
              <span
                aria-hidden
                className="absolute inset-x-0 top-0 truncate bg-ink/75 px-2 py-1 text-sm text-white group-aria-pressed:bg-gold group-aria-pressed:text-ink"
              >
                {pane.caption}
              </span>
            </button>
          ))}
        </div>
      )}
      <div className="pointer-events-none absolute inset-x-2 bottom-2 print:hidden">
        <p
          role="status"
          className="mx-auto mb-2 w-fit rounded-xs bg-ink/85 px-3 py-2 text-center text-sm leading-snug text-white empty:sr-only"
        >
          {status()}
        </p>
        <div className="flex gap-1.5">
          <button
            {...held}
            type="button"
            aria-pressed={isBare}
            onKeyDown={({ key }) => [' ', 'Enter'].includes(key) && setBare(true)}
            onKeyUp={release}
            onBlur={release}
            className={clsx(PILL, 'mr-auto')}
          >
            <Eye aria-hidden strokeWidth={1.5} />
            <span>{t('mirror.hold')}</span>
          </button>
          {live.isOn && live.switchCamera && (
            <button type="button" aria-label={t('mirror.live.switch')} onClick={live.switchCamera} className={PILL}>
              <SwitchCamera aria-hidden strokeWidth={1.5} />
            </button>
          )}
          <button
            type="button"
            data-testid="mirror-live"
            aria-pressed={live.isOn}
            onClick={live.toggle}
            className={PILL}
          >
            <Video aria-hidden strokeWidth={1.5} />
            <span>{t('mirror.live.on')}</span>
          </button>
        </div>
      </div>
    </div>
  );
}
