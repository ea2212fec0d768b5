import { expandWeights } from '../download/expand-weights';
import type { Part } from '../part';
import { findBody } from './find-body';
import { startLandmarker } from './start-landmarker';
import { workingCopy } from './working-copy';

export async function loadPose(wasm: Uint8Array<ArrayBuffer>, model: Uint8Array<ArrayBuffer>): Promise<Part> {
  const landmarker = await startLandmarker(wasm, expandWeights(model));
  const add: Part['add'] = async (pixels, scan) => {
    const body = findBody(landmarker, await workingCopy(pixels), pixels);
    return body ? { scan: { ...scan, body } } : { refusal: 'no-body' };
  };
  return { add, glance: add };
}
