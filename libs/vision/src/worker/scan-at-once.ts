import type { Need, Scan } from '@faceaura/measure';
import type { Pixels } from './engine';
import { isPrepared, loadEngines } from './engines';
import { scanPixels } from './scan-pixels';

/**
 * Scans a photo that is still being read, if that is quick: a face, with its models ready. Otherwise the visitor should
 * see their photo while they wait. A refusal or a choice of faces is left for `scanPhoto` to give.
 */
export async function scanAtOnce(
  pixels: Pixels,
  needs: readonly Need[],
  onScan: (scan: Scan) => void,
): Promise<Scan | undefined> {
  if (needs.length === 0 || needs.includes('pose') || !isPrepared(needs)) return undefined;
  const outcome = await scanPixels(await loadEngines({ needs }, () => undefined), pixels, { needs });
  if (!('scan' in outcome)) return undefined;
  onScan(outcome.scan);
  return outcome.scan;
}
