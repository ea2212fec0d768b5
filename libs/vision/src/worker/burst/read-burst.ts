import type { Need, Scan } from '@faceaura/measure';
import type { BurstOutcome, Photo } from '../../types';
import type { OnProgress } from '../../worker-api';
import { pixelsOf, readPhoto } from '../decode/read-photo';
import { loadEngines } from '../engines';
import { scanPixels } from '../scan-pixels';
import { medianScan } from './median-scan';

export async function readBurst(
  frames: readonly Blob[],
  needs: readonly Need[],
  onProgress: OnProgress,
): Promise<BurstOutcome> {
  const engines = await loadEngines({ needs }, onProgress);
  const found: { photo: Photo; scan: Scan }[] = [];
  let unmeasured: BurstOutcome = { refusal: 'damaged-file' };

  for (const frame of frames) {
    onProgress({ stage: 'measuring' });
    const read = await readPhoto(frame, () => undefined);
    if ('refusal' in read) continue;
    unmeasured = read;
    // The largest face is the one that the guidance followed.
    const outcome = await scanPixels(engines, await pixelsOf(read.photo), { needs, face: 'largest' });
    if ('scan' in outcome) found.push({ ...read, ...outcome });
  }
  if (found.length === 0) return unmeasured;

  const { kept, scan } = medianScan(found.map((each) => each.scan));
  return { photo: found[kept].photo, scan };
}
