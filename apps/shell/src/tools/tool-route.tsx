import type { CatalogueEntry } from '@faceaura/api-schema';
import type { ReactElement } from 'react';

export default function ToolRoute({ tool }: { tool: CatalogueEntry }): ReactElement {
  return <div data-tool={tool.id} />;
}
