import { ToolGuide, Uploader } from '@faceaura/tool-kit';
import type { ReactElement } from 'react';
import fitted from '../accuracy/fitted.json';

export function Page(): ReactElement {
  return (
    <>
      <Uploader subject="face" />
      <ToolGuide
        method={['map', 'measure', 'compare']}
        questions={['accuracy', 'photo', 'hair', 'best']}
        values={fitted.crossValidated}
      />
    </>
  );
}
