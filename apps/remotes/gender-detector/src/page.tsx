import { Notice, ToolGuide, Uploader } from '@faceaura/tool-kit';
import { useHost } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import fitted from '../accuracy/fitted.json' with { type: 'json' };
import type texts from '../texts/en.json';

export function Page(): ReactElement {
  const { t } = useHost<typeof texts>();
  return (
    <>
      <Notice tone="info" title={t('scope.title')} style={{ marginBottom: '2rem' }}>
        <p>{t('scope.text')}</p>
      </Notice>
      <Uploader subject="face" tips={[t('tip')]} />
      <ToolGuide
        method={['frame', 'read', 'abstain']}
        questions={['identity', 'accuracy', 'uncertain', 'fairness']}
        values={fitted.crossValidated}
      />
    </>
  );
}
