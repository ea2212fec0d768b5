import type { Swatch } from '@faceaura/tool-sdk';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useWording } from './wording';

/** The light across a metal, from one corner to the other. */
export const SHEEN = ['#00000030', '#ffffff90', '#00000000', '#00000048'];

export function Swatches({ swatches }: { swatches: readonly Swatch[] }): ReactElement {
  const { text } = useWording();
  return (
    <div className="@container px-4 pb-4">
      <ul className="grid grid-cols-4 gap-x-1.5 gap-y-2.5 @2xl:grid-cols-8">
        {swatches.map(({ colour, name, isMetal }) => (
          <li key={name} className="min-w-0 text-center text-xs leading-tight wrap-break-word hyphens-auto">
            <span
              className={clsx(
                'mb-1 block inset-ring inset-ring-ink/10 forced-color-adjust-none',
                isMetal ? 'mx-auto size-14 max-w-full rounded-full' : 'h-14 rounded-xs',
              )}
              style={{ background: `${isMetal ? `linear-gradient(135deg, ${SHEEN.join()}), ` : ''}${colour}` }}
            />
            <span>{text(name)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
