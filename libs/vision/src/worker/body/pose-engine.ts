import type { PoseLandmarker } from '@mediapipe/tasks-vision';
import type { DataAssetName } from '../download/asset-name';
import type { Engine } from '../engine';
import { findBody } from './find-body';
import { startLandmarker } from './start-landmarker';
import { workingCopy } from './working-copy';

export function createPoseEngine(bytesOf: (name: DataAssetName) => Promise<Uint8Array<ArrayBuffer>>): Engine {
  let starting: Promise<PoseLandmarker> | undefined;
  const landmarker = (): Promise<PoseLandmarker> =>
    (starting ??= Promise.all([bytesOf('pose.wasm'), bytesOf('pose.task')]).then((files) => startLandmarker(...files)));

  return {
    async prepare() {
      await landmarker();
    },

    async scan(pixels, scan) {
      const body = findBody(await landmarker(), await workingCopy(pixels), pixels);
      return body ? { scan: { ...scan, body } } : { refusal: 'no-body' };
    },
  };
}
