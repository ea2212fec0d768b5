import type { PhotoRecord, ResultRecord } from '@faceaura/contract';
import type { ReactElement } from 'react';
import { useRevise } from '../../shared/results/use-revise';
import { useToday } from '../../shared/scan/today';
import { usePhotoView } from '../../shared/scan/use-photo-view';
import { useSiteData } from '../../shared/site-data';
import { ToolPanel } from '../../shared/tool/tool-panel';
import { useOpenTool } from '../../shared/tool/use-open-tool';
import type { Part } from './use-consultation';

/** A tool's own step before its advice. It loads nothing, since the topics that are shown depend on the visitor. */
export function ToolStep(props: Part & { record: ResultRecord; photo: PhotoRecord }): ReactElement {
  const { open, entry, record, photo } = props;
  const { report, options } = record.result;
  const revise = useRevise({ record, photo, open, entry });
  const view = usePhotoView(photo.photo);
  return (
    <div className="mb-4 max-w-2xl empty:hidden print:hidden">
      <ToolPanel name="Lead" {...{ open, entry, report, options, revise }} seen={photo} photo={view} />
    </div>
  );
}

/** Keeps today's result from a tool outside the consultation, such as a body's, up with the preferences. */
export function KeptCurrent({ record }: { record: ResultRecord }): null {
  const photo = useToday().photos.find(({ id }) => id === record.photoId);
  const entry = useSiteData().catalogue.find(({ id }) => id === record.result.report.tool);
  useRevise({ record, photo, entry, open: useOpenTool(entry?.id).open });
  return null;
}
