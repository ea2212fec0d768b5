import type { Advice, Topic } from '@faceaura/tool-sdk';
import { Panel } from '@faceaura/ui';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { showLines } from './advice-lines';
import { Fold } from './fold';
import { Illustration } from './illustration';
import { adviceTitle } from './shown-parts';
import { Swatches } from './swatches';
import { TryIt } from './try-it';
import { useWording } from './wording';

export interface AdvicePieceProps {
  advice: Advice;
  /** Without one, the id of its group. */
  topic: Topic | (string & {});
  /** A large one has its pictures above the words, and a growing one has that on wide screens. */
  size?: 'large' | 'growing' | 'small';
  /** Shows the lines and the sentence to say without a tap. */
  isUnfolded?: boolean;
  level?: 3 | 4;
  /** Follows the lines. */
  action?: ReactNode;
}

function Brief({ advice }: { advice: Advice }): ReactElement {
  const { t } = useTranslation('tools');
  const wording = useWording();
  return (
    <>
      {advice.say && (
        <p className="mb-3 border-l border-gold pl-4 font-display text-xl leading-snug font-semibold lining-nums">
          <span className="sr-only">{t('results.advice.say')} </span>
          <q>{wording.text(advice.say)}</q>
        </p>
      )}
      <dl className="divide-y divide-line text-[0.9375rem] leading-snug empty:hidden">
        {showLines(advice.lines, wording).map(({ label, value }) => (
          <div key={label} className="flex justify-between gap-5 py-2">
            <dt className="max-w-1/2 shrink-0 text-muted">{label}</dt>
            <dd className="min-w-0 text-right font-medium">{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** One thing to try: its drawings, its reason, and what to tell whoever will do it. */
export function AdvicePiece(props: AdvicePieceProps): ReactElement {
  const { advice, topic, isUnfolded, level = 4, action } = props;
  const { t } = useTranslation('tools');
  const { text } = useWording();
  const { illustration, sideIllustration, lines, say } = advice;
  const isLarge = props.size === 'large' && illustration;
  const grows = props.size === 'growing' && illustration;
  const Title = `h${level}` as const;
  const brief = (
    <div className="pb-4">
      {!isLarge && sideIllustration && (
        <div className={clsx('mb-4 flex justify-center bg-sand/45 *:w-1/2 *:max-w-44', grows && 'lg:hidden')}>
          {illustration && <Illustration strokes={illustration} />}
          <Illustration strokes={sideIllustration} />
        </div>
      )}
      <Brief advice={advice} />
      {action}
    </div>
  );

  return (
    <Panel as="li" flush data-testid="advice" data-topic={topic} className="min-w-0 break-inside-avoid">
      <div className={clsx(!isLarge && 'flex', grows && 'lg:block')}>
        {illustration && (
          <div
            className={clsx(
              'flex shrink-0 items-center justify-center bg-sand/45',
              isLarge ? 'px-2 pt-3 pb-1 *:w-1/2 *:max-w-48 print:*:max-w-28' : 'p-1 *:size-26 sm:*:size-32',
              grows && 'lg:px-2 lg:pt-3 lg:*:h-auto lg:*:w-1/2 lg:*:max-w-48',
            )}
          >
            <Illustration strokes={illustration} />
            {(isLarge || grows) && sideIllustration && (
              <Illustration strokes={sideIllustration} className={clsx(grows && 'max-lg:hidden')} />
            )}
          </div>
        )}
        <div className={clsx('min-w-0 self-center px-4', isLarge ? 'py-4' : 'py-3', grows && 'lg:py-4')}>
          <Title className={isLarge ? 'heading-sm' : 'heading-sm [--heading-size:1.3125rem]!'}>
            {text(advice.title)}
            {advice.detail && (
              <>
                <span className="sr-only"> ·</span>{' '}
                <span className="inline-block font-sans text-sm font-medium text-gold-deep">{text(advice.detail)}</span>
              </>
            )}
          </Title>
          <p className="mt-1 text-[0.9375rem] leading-snug text-muted print:text-xs">{text(advice.reason)}</p>
          {advice.look && <TryIt look={advice.look} name={adviceTitle(advice, text)} />}
        </div>
      </div>
      {advice.swatches && <Swatches swatches={advice.swatches} />}
      {Boolean(lines?.length || say || (!isLarge && sideIllustration)) &&
        (isUnfolded ? (
          <div className="px-4">{brief}</div>
        ) : (
          <Fold title={t('results.advice.brief')} className="border-t border-line px-4">
            {brief}
          </Fold>
        ))}
    </Panel>
  );
}
