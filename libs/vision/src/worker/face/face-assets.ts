import type { Need } from '@faceaura/measure';
import { missingNeeds } from '../../missing-needs';
import type { ScanOrder } from '../../types';
import type { AssetName, DataAssetName } from '../download/asset-name';
import { hasSimd } from '../simd';

export type FacePart = Exclude<Need, 'pose'>;

const MODELS: Record<FacePart, DataAssetName[]> = {
  points68: ['face-detector.bin', 'face-points.bin'],
  mesh: ['face-mesh.bin'],
  ageGender: ['age-gender.bin'],
  expression: ['expression.bin'],
};

export function runtimeAsset(): DataAssetName {
  return hasSimd() ? 'tfjs-simd.wasm' : 'tfjs.wasm';
}

export function missingParts(order: ScanOrder): FacePart[] {
  return missingNeeds(order).filter((need) => need !== 'pose');
}

export function faceAssets(order: ScanOrder): AssetName[] {
  const models = missingParts(order).flatMap((part) => MODELS[part]);
  return models.length > 0 ? ['face.js', runtimeAsset(), ...models] : [];
}
