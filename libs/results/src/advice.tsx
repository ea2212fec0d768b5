import type { AdviceGroup, Topic } from '@faceaura/tool-sdk';
import { Heading } from '@faceaura/ui';
import { useDeferredValue, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AdvicePiece } from './advice-piece';
import { Fold } from './fold';
import { useWording } from './wording';

const SHOWN_AT_FIRST = 3;

function Pieces({ group: { id, topic, items }, leads }: { group: AdviceGroup; leads?: boolean }): ReactElement {
  const { t } = useTranslation('tools');
  const pieces = items.map((advice, index) => {
    const isLeading = leads && index === 0;
    return (
      <AdvicePiece
        key={advice.title}
        advice={advice}
        size={isLeading ? 'large' : 'small'}
        topic={topic ?? id}
        isUnfolded={isLeading}
      />
    );
  });
  const more = pieces.slice(SHOWN_AT_FIRST);
  return (
    <>
      <ul className="space-y-2.5">{pieces.slice(0, SHOWN_AT_FIRST)}</ul>
      {more.length > 0 && (
        <Fold title={t('results.advice.more', { more: more.length })}>
          <ul className="space-y-2.5">{more}</ul>
        </Fold>
      )}
    </>
  );
}

interface AdviceSectionProps {
  groups: readonly AdviceGroup[];
  /** What the visitor wants to read about. Without it, everything. */
  topics?: readonly Topic[];
}

/** Groups on other topics are folded, unless the tool has nothing else to say: then that is what they came for. */
export function AdviceSection({ groups, topics }: AdviceSectionProps): ReactElement | null {
  const { t } = useTranslation('tools');
  const { text } = useWording();
  // The first group fills the screen, and is painted without waiting for the others.
  const mostShown = useDeferredValue(Infinity, 1);
  const filled = groups.filter(({ items }) => items.length > 0);
  if (filled.length === 0) return null;

  const wanted = filled.filter(
    ({ topic, items }) => !topic || !topics || topics.includes(topic) || items.some(({ isChosen }) => isChosen),
  );
  const shown = wanted.length > 0 ? wanted : filled;
  const folded = filled.filter((group) => !shown.includes(group));
  const draw = (group: AdviceGroup): ReactElement => (
    <div key={group.id} className="mt-7 print:mt-4">
      <Heading level={3} size="sm" className="mb-3 break-after-avoid">
        {text(`advice.${group.id}.name`)}
      </Heading>
      <Pieces group={group} leads={group === shown[0]} />
    </div>
  );

  return (
    <section>
      <h2 className="caps -mb-4 break-after-avoid text-gold-deep print:mb-0">{t('results.advice.title')}</h2>
      {shown.slice(0, mostShown).map(draw)}
      {folded.length > 0 && (
        <Fold title={t('results.advice.otherTopics')} className="mt-6 border-y border-line open:pb-6">
          {folded.map(draw)}
        </Fold>
      )}
    </section>
  );
}
