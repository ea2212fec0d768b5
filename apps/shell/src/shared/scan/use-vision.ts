import { createVision, type Vision } from '@faceaura/vision';
import { useSiteData } from '../site-data';

let vision: Vision | undefined;

/** One worker for the whole tab, so that a second tool finds the models loaded. */
export function useVision(): Vision {
  const { visionWorkerUrl } = useSiteData().settings;
  return (vision ??= createVision({ workerUrl: visionWorkerUrl }));
}
