import { ToolGuide, Uploader } from '@faceaura/tool-kit';
import { useHost } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import fitted from '../accuracy/fitted.json' with { type: 'json' };
import type texts from '../texts/en.json';

export function Page(): ReactElement {
  const { t, language } = useHost<typeof texts>();
  const { format } = new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const { low, high } = fitted.norms.lengthToWidth.typical;
  return (
    <>
      <Uploader subject="face" tips={[t('tip')]} />
      <ToolGuide
        method={['map', 'divide', 'compare']}
        questions={['what', 'score', 'canons', 'nose']}
        values={{ low: format(low), high: format(high) }}
      />
    </>
  );
}
