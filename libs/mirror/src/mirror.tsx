import type { MirrorProps } from '@faceaura/uploader';
import type { Vision } from '@faceaura/vision';
import { useMemo, type ReactElement } from 'react';
import { Glass } from './glass';
import { Stage } from './stage';
import { useStill } from './use-still';

/** The mirror that a tool stands in its own panel. */
export function Mirror({ looks, label, isStill, vision, ...sitter }: MirrorProps & { vision: Vision }): ReactElement {
  const worn = useMemo(() => looks.map((look) => ({ look })), [looks]);
  const still = useStill(sitter);
  if (!isStill) return <Stage {...sitter} vision={vision} panes={[{ worn, label }]} className="aspect-square w-full" />;
  return (
    <span className="relative block aspect-square w-full bg-sand">
      <Glass reflection={still} {...{ worn, label }} />
    </span>
  );
}
