import { Notice, ToolGuide, Uploader } from '@faceaura/tool-kit';
import { useHost } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import fitted from '../accuracy/fitted.json';
import type texts from '../texts/en.json';

const METHOD = ['frame', 'read', 'abstain'];
const QUESTIONS = ['identity', 'accuracy', 'uncertain', 'fairness'];

export function Page(): ReactElement {
  const { t } = useHost<typeof texts>();
  return (
    <>
      <Notice tone="info" title={t('scope.title')} className="mb-8">
        <p>{t('scope.text')}</p>
      </Notice>
      <Uploader subject="face" tips={[t('tip')]} />
      <ToolGuide method={METHOD} questions={QUESTIONS} values={fitted.crossValidated} />
    </>
  );
}
