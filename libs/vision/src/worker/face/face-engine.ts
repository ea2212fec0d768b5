import type { Box, FaceScan } from '@faceaura/measure';
import type { ScanOrder, ScanOutcome } from '../../types';
import type { DataAssetName } from '../download/asset-name';
import type { Engine } from '../engine';
import { cutPatch } from './cut-patch';
import { nets } from './face-api';
import { missingParts, runtimeAsset, type FacePart } from './face-assets';
import { findFaces, isSameFace, type Detection } from './find-faces';
import { isDark } from './is-dark';
import { loadMeshModel, placeMesh, type MeshModel } from './mesh';
import { placePoints68 } from './points-68';
import { readAgeGender, readExpression } from './readings';
import { startRuntime } from './runtime';
import { createSampler, type Sampler } from './sampler';
import { unpackWeights } from './unpack-model';

/** MediaPipe's own threshold. The detector takes some patterns for faces, and the mesh does not. */
const LEAST_PRESENCE = 0.5;

function choose(faces: Detection[], choice: Box | 'largest' | undefined): Detection | undefined {
  if (typeof choice !== 'object') return faces.at(0);
  return faces.find(({ box }) => isSameFace(box, choice));
}

async function locate(sampler: Sampler, order: ScanOrder): Promise<FaceScan | Exclude<ScanOutcome, { scan: unknown }>> {
  const faces = await findFaces(sampler);
  if (faces.length > 1 && !order.face) return { faces: faces.map(({ box }) => box).sort((a, b) => a.x - b.x) };

  const wholePhoto = { box: { x: 0, y: 0, width: sampler.width, height: sampler.height }, score: 0, angle: 0 };
  const found = choose(faces, order.face) ?? (order.force ? wholePhoto : undefined);
  if (!found) return { refusal: isDark(sampler) ? 'too-dark' : 'no-face' };

  const points68 = placePoints68(sampler, found);
  const patch = cutPatch(sampler, points68);
  return { box: found.box, confidence: found.score, facesInPhoto: faces.length, patch, points68 };
}

export function createFaceEngine(bytesOf: (name: DataAssetName) => Promise<Uint8Array<ArrayBuffer>>): Engine {
  let meshModel: MeshModel;
  let runtime: Promise<void> | undefined;
  const loading: Partial<Record<FacePart, Promise<void>>> = {};

  async function loadNet(net: { loadFromWeightMap(weights: never): void }, name: DataAssetName): Promise<void> {
    net.loadFromWeightMap(unpackWeights(await bytesOf(name)) as never);
  }

  const loaders: Record<FacePart, () => Promise<void>> = {
    async points68() {
      await loadNet(nets.tinyFaceDetector, 'face-detector.bin');
      await loadNet(nets.faceLandmark68Net, 'face-points.bin');
    },
    async mesh() {
      meshModel = loadMeshModel(await bytesOf('face-mesh.bin'));
    },
    ageGender: () => loadNet(nets.ageGenderNet, 'age-gender.bin'),
    expression: () => loadNet(nets.faceExpressionNet, 'expression.bin'),
  };

  return {
    async prepare(order) {
      await (runtime ??= bytesOf(runtimeAsset()).then(startRuntime));
      await Promise.all(missingParts(order).map((part) => (loading[part] ??= loaders[part]())));
    },

    async scan(pixels, scan, order) {
      const sampler = createSampler(pixels);
      const located = scan.face ?? (await locate(sampler, order));
      if (!('patch' in located)) return located;

      const face = { ...located };
      const missing = missingParts(order);
      if (missing.includes('mesh')) {
        const { mesh, presence } = placeMesh(meshModel, sampler, face.points68);
        if (presence < LEAST_PRESENCE && !order.force) return { refusal: isDark(sampler) ? 'too-dark' : 'no-face' };
        face.mesh = mesh;
      }
      if (missing.includes('ageGender')) face.ageGender = readAgeGender(sampler, face.points68);
      if (missing.includes('expression')) face.expression = readExpression(sampler, face.points68);
      return { scan: { ...scan, face } };
    },
  };
}
