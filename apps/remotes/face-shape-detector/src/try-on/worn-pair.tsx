import { Mirror } from '@faceaura/tool-kit';
import type { ExtrasProps, Scan } from '@faceaura/tool-sdk';
import { useMemo, type ReactElement } from 'react';
import { glassesLook, type Pair, type Wearer } from '../eyewear/glasses-look';

interface WornPairProps extends Pick<ExtrasProps, 'photo' | 'report'> {
  scan: Scan;
  pair: Pair & Wearer;
  label: string;
  isStill: boolean;
}

export function WornPair({ pair, report, ...mirror }: WornPairProps): ReactElement {
  // The mirror draws a look afresh whenever it is another object.
  const key = JSON.stringify(pair);
  const looks = useMemo(() => [glassesLook(JSON.parse(key))], [key]);
  return <Mirror {...mirror} looks={looks} outline={report.drawing?.outline} />;
}
