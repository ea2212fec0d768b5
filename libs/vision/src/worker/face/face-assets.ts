import type { Need } from '@faceaura/measure';
import type { ScanOrder } from '../../types';
import type { AssetName, DataAssetName } from '../download/asset-name';

export type FacePart = Exclude<Need, 'pose'>;

/** The smallest module that uses a SIMD instruction: one function, `(drop (i8x16.splat (i32.const 0)))`. */
// prettier-ignore
const SIMD_PROBE = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11,
);

const MODELS: Record<FacePart, DataAssetName[]> = {
  points68: ['face-detector.bin', 'face-points.bin'],
  mesh: ['face-mesh.bin'],
  ageGender: ['age-gender.bin'],
  expression: ['expression.bin'],
};

export function runtimeAsset(): DataAssetName {
  return WebAssembly.validate(SIMD_PROBE) ? 'tfjs-simd.wasm' : 'tfjs.wasm';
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
