import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useWording } from './wording';

export function Traits({ traits }: { traits: Record<string, string> }): ReactElement {
  const { text } = useWording();
  const entries = Object.entries(traits);
  const isInThrees = entries.length === 3 || entries.length > 4;
  return (
    <dl
      className={clsx(
        'grid break-inside-avoid grid-cols-2 gap-x-6 gap-y-5 empty:hidden',
        isInThrees && 'lg:grid-cols-3 print:grid-cols-3',
      )}
    >
      {entries.map(([id, value]) => (
        <div key={id} className="border-t border-gold pt-3">
          <dt className="caps text-muted">{text(`trait.${id}.name`)}</dt>
          <dd className="heading-sm mt-1.5">{text(`trait.${id}.value.${value}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
