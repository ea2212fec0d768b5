import type { Patch } from '@faceaura/measure';
import type { ExtrasProps } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import { readColouring } from './colouring';
import { Fitting } from './fitting';
import { SamplePicker } from './sample-picker';

export function Extras({ report, options, scan, prepared, photo, revise }: ExtrasProps): ReactElement | null {
  const colouring = readColouring({ scan, options, prepared: prepared as Patch | undefined });
  if (!photo || 'refusal' in colouring) return null;
  const swatches = report.recommendations.flatMap(({ items }) => items.flatMap((advice) => advice.swatches ?? []));
  return (
    <div className="ca:mx-auto ca:max-w-3xl ca:space-y-12 ca:print:hidden">
      <Fitting {...{ photo, swatches }} mesh={colouring.mesh} />
      <SamplePicker {...{ colouring, photo, options, revise }} />
    </div>
  );
}
