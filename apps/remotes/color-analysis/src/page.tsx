import { ToolGuide, Uploader } from '@faceaura/tool-kit';
import type { ReactElement } from 'react';

export function Page(): ReactElement {
  return (
    <>
      <Uploader subject="face" />
      <ToolGuide method={['read', 'drape', 'palette']} questions={['photo', 'undertone', 'depths']} />
    </>
  );
}
