import type { Need, Scan } from '@faceaura/measure';
import type { BurstOutcome, Photo } from '../../types';
import type { OnProgress } from '../../worker-api';
import { readPhoto } from '../decode/read-photo';
import type { Pixels } from '../engine';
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

  /** The largest face is the one that the guidance followed. */
  async function scanLargest(pixels: Pixels): Promise<Scan | undefined> {
    const outcome = await scanPixels(engines, pixels, { needs, face: 'largest' });
    return 'scan' in outcome ? outcome.scan : undefined;
  }

  for (const frame of frames) {
    onProgress({ stage: 'measuring' });
    const read = await readPhoto(frame, () => undefined, scanLargest);
    if ('refusal' in read) continue;
    if (read.scan) found.push({ photo: read.photo, scan: read.scan });
    else unmeasured = read;
  }
  if (found.length === 0) return unmeasured;

  const { kept, scan } = medianScan(found.map((each) => each.scan));
  return { photo: found[kept].photo, scan };
}
