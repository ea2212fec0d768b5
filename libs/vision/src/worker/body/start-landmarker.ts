// Keep this package at 0.10.35: from 1.0.0 it posts usage logs to Google every minute, and has no switch for it.
import { PoseLandmarker } from '@mediapipe/tasks-vision';
import runtimeFactory from '@mediapipe/tasks-vision/vision_wasm_internal.js';

/** Two are enough to tell that the visitor is not alone, and each costs a pass of the model. */
const MOST_PEOPLE = 2;

export function startLandmarker(wasm: Uint8Array, models: Uint8Array): Promise<PoseLandmarker> {
  // Given no addresses, MediaPipe fetches nothing and takes its runtime from these globals, which it then clears.
  Object.assign(self, { ModuleFactory: runtimeFactory, Module: { wasmBinary: wasm } });
  return PoseLandmarker.createFromOptions(
    { wasmLoaderPath: '', wasmBinaryPath: '' },
    {
      // The CPU needs no shaders compiled, and gives the same numbers on every device.
      baseOptions: { modelAssetBuffer: models, delegate: 'CPU' },
      canvas: new OffscreenCanvas(1, 1),
      numPoses: MOST_PEOPLE,
      outputSegmentationMasks: true,
    },
  );
}
