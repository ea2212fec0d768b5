import { ToolGuide, Uploader } from '@faceaura/tool-kit';
import { useHost } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import fitted from '../accuracy/fitted.json' with { type: 'json' };
import type texts from '../texts/en.json';

export function Page(): ReactElement {
  const { t } = useHost<typeof texts>();
  const { typical, margin } = fitted.norms.symmetry;
  return (
    <>
      <Uploader subject="face" tips={[t('tip')]} />
      <ToolGuide
        method={['map', 'straighten', 'fold']}
        questions={['typical', 'beauty', 'photo', 'sudden']}
        values={{ low: Math.round(typical.low), high: Math.round(typical.high), margin: Math.round(margin) }}
      />
    </>
  );
}
