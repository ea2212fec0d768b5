import type { Need } from '@faceaura/measure';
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

/** The parts that the order asks for and does not know already. Every other part builds on `points68`. */
export function missingParts({ needs, known }: ScanOrder): FacePart[] {
  const asked = needs.filter((need) => need !== 'pose');
  const parts = new Set<FacePart>(asked.length > 0 ? ['points68', ...asked] : []);
  return [...parts].filter((part) => !known?.face?.[part]);
}

export function faceAssets(order: ScanOrder): AssetName[] {
  const models = missingParts(order).flatMap((part) => MODELS[part]);
  return models.length > 0 ? ['face.js', runtimeAsset(), ...models] : [];
}
