import { ToolGuide, Uploader } from '@faceaura/tool-kit';
import { useHost } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import fitted from '../accuracy/fitted.json' with { type: 'json' };
import type texts from '../texts/en.json';

export function Page(): ReactElement {
  const { t } = useHost<typeof texts>();
  return (
    <>
      <Uploader subject="face" tips={[t('tip')]} />
      <ToolGuide
        method={['frame', 'read', 'range']}
        questions={['accuracy', 'different', 'proof', 'advice']}
        values={fitted.crossValidated}
      />
    </>
  );
}
