import type { CatalogueEntry } from '@faceaura/api-schema';
import type { PhotoRecord } from '@faceaura/contract';
import { slowStepOf, type OpenTool } from '@faceaura/tool-host';
import type { ExtrasProps } from '@faceaura/tool-sdk';
import type { ReactElement } from 'react';
import { ToolBoundary } from './tool-boundary';
import { ToolHost } from './tool-host';

interface ToolPanelProps
  extends Omit<ExtrasProps, 'revise' | 'scan' | 'prepared'>, Partial<Pick<ExtrasProps, 'revise'>> {
  name: 'Lead' | 'Extras';
  open?: OpenTool;
  entry?: CatalogueEntry;
  seen?: PhotoRecord;
}

/** One of a tool's own panels on a result, if it has that one and the result can be revised. */
export function ToolPanel({ name, open, entry, seen, revise, ...props }: ToolPanelProps): ReactElement | null {
  const Panel = open?.tool[name];
  if (!Panel || !entry || !revise) return null;
  const step = slowStepOf(open.release);
  return (
    <ToolBoundary open={open}>
      {() => (
        <ToolHost {...{ open, entry }}>
          <Panel {...props} revise={revise} scan={seen?.scan} prepared={step && seen?.prepared?.[step.id]} />
        </ToolHost>
      )}
    </ToolBoundary>
  );
}
