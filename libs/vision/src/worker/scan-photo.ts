import type { Photo, ScanOrder, ScanOutcome } from '../types';
import type { OnProgress } from '../worker-api';
import { pixelsOf } from './decode/read-photo';
import { loadEngines } from './engines';
import { scanPixels } from './scan-pixels';

/** The mesh is three quarters of a face scan's download, so the face is found while it is still on its way. */
async function findFaceFirst(photo: Photo, order: ScanOrder): Promise<ScanOutcome | undefined> {
  const pixels = await pixelsOf(photo);
  if (!order.needs.includes('mesh') || order.known?.face) return undefined;
  const early: ScanOrder = { ...order, needs: ['points68'] };
  return scanPixels(await loadEngines(early, () => undefined), pixels, early);
}

export async function scanPhoto(photo: Photo, order: ScanOrder, onProgress: OnProgress): Promise<ScanOutcome> {
  const loading = loadEngines(order, onProgress).then((engines) => {
    onProgress({ stage: 'measuring' });
    return engines;
  });
  const [engines, found] = await Promise.all([loading, findFaceFirst(photo, order)]);
  if (found && !('scan' in found)) return found;
  return scanPixels(engines, await pixelsOf(photo), { ...order, known: found?.scan ?? order.known });
}
