import type { ReactElement } from 'react';
import { useWording } from './wording';

export function Traits({ traits }: { traits: Record<string, string> }): ReactElement {
  const { text } = useWording();
  return (
    <dl className="grid break-inside-avoid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-x-6 gap-y-5 empty:hidden">
      {Object.entries(traits).map(([id, value]) => (
        <div key={id} className="border-t border-gold pt-3">
          <dt className="caps text-muted">{text(`trait.${id}.name`)}</dt>
          <dd className="heading-sm mt-1.5">{text(`trait.${id}.value.${value}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
