import { WORKSPACE } from '@faceaura/build';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DataAssetName } from '../src/worker/download/asset-name';
import { packModel, readModel } from './model-file';
import { poseBundle } from './pose/pose-bundle';
import { meshFile } from './staged-mesh';

export type AssetSources = Record<DataAssetName, () => Promise<Buffer>>;

function fromPackage(path: string): () => Promise<Buffer> {
  return () => readFile(join(WORKSPACE, 'node_modules', path));
}

function faceApiModel(name: string): () => Promise<Buffer> {
  return async () => packModel(await readModel(`@vladmandic/face-api/model/${name}_model`, '-weights_manifest.json'));
}

/** Every model and wasm file that the worker can fetch, and where its bytes come from. */
export const ASSET_SOURCES: AssetSources = {
  'tfjs.wasm': fromPackage('@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm'),
  'tfjs-simd.wasm': fromPackage('@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm'),
  'face-detector.bin': faceApiModel('tiny_face_detector'),
  'face-points.bin': faceApiModel('face_landmark_68'),
  'face-mesh.bin': meshFile,
  'age-gender.bin': faceApiModel('age_gender'),
  'expression.bin': faceApiModel('face_expression'),
  'pose.wasm': fromPackage('@mediapipe/tasks-vision/wasm/vision_wasm_internal.wasm'),
  'pose.task': async () => poseBundle(),
  'libheif.wasm': fromPackage('libheif-js/libheif-wasm/libheif.wasm'),
};
