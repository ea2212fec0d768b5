import { AdvicePiece, readerFor, styleId, type CardWish } from '@faceaura/results';
import { Button, Heading } from '@faceaura/ui';
import { IdCard, MoveRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LocalizedLink } from '../../shared/i18n/localized-link';
import type { Section } from './compose';

interface TopicSectionProps {
  section: Section;
  /** To the result that it comes from. */
  link: { to: string; state: object };
  /** The page's first topic, whose best choice is drawn large. */
  leads: boolean;
  onCard(wish: CardWish): void;
  /** Comes before the advice. */
  children?: ReactNode;
  /** Follows the best choice. */
  question?: ReactNode;
}

export function TopicSection({
  section: { id, topic, items },
  link,
  leads,
  onCard,
  children,
  question,
}: TopicSectionProps): ReactElement {
  const { t } = useTranslation('consultation');
  const name = t(`consultation.topic.${topic}`);
  const reader = readerFor(topic);
  const [best, ...others] = items.map((advice, index) => (
    <AdvicePiece
      key={advice.title}
      {...{ advice, topic }}
      level={3}
      size={leads && index === 0 ? 'large' : 'growing'}
      action={
        reader &&
        advice.lines && (
          <Button
            aria-haspopup="dialog"
            className="mt-3 w-full px-3! print:hidden"
            onClick={() => onCard({ reader, style: styleId(id, advice) })}
          >
            <IdCard aria-hidden strokeWidth={1.5} />
            <span>{t(`consultation.brief.${reader}`)}</span>
          </Button>
        )
      }
    />
  ));

  return (
    <section>
      <div className="mb-3 flex items-center gap-4">
        <Heading>{name}</Heading>
        <span aria-hidden className="h-px flex-1 bg-gold" />
        <LocalizedLink
          {...link}
          aria-label={t('consultation.moreOf', { topic: name })}
          className="caps flex min-h-11 items-center gap-2 text-gold-deep hover:text-ink print:hidden"
        >
          <span>{t('consultation.more')}</span>
          <MoveRight aria-hidden strokeWidth={1} className="size-5" />
        </LocalizedLink>
      </div>
      {children}
      <ul className="grid items-start gap-2.5 lg:grid-cols-3 lg:gap-4">
        {best}
        {question && <li className="lg:order-last lg:col-span-3 print:hidden">{question}</li>}
        {others}
      </ul>
      {reader === 'shop' && items.some(({ swatches }) => swatches) && (
        <Button aria-haspopup="dialog" className="mt-3 max-sm:w-full print:hidden" onClick={() => onCard({ reader })}>
          <IdCard aria-hidden strokeWidth={1.5} />
          <span>{t('consultation.brief.shop')}</span>
        </Button>
      )}
    </section>
  );
}
