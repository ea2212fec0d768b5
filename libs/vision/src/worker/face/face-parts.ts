import { faceQuality, type FaceScan } from '@faceaura/measure';
import type { ScanOrder } from '../../types';
import { expandWeights } from '../download/expand-weights';
import type { Part, Pixels } from '../part';
import { cutPatch } from './cut-patch';
import { nets } from './face-api';
import { createFaceTracker } from './face-tracker';
import { faceAt, findFaces, turnsToUpright, wholePhotoAsFace, type Face } from './find-faces';
import { isDark } from './is-dark';
import { loadMeshModel, type MeshModel } from './mesh/mesh-network';
import { LEAST_PRESENCE, placeMesh } from './mesh/place-mesh';
import { readAgeGender, readExpression } from './readings';
import { createSampler, type Sampler } from './sampler';
import { trackMesh } from './track-mesh';
import { unpackWeights } from './unpack-model';

export { startRuntime } from './runtime';

/** In degrees. The mesh takes a head that is turned further for no face at all. */
const PROFILE_TURN = 35;

/** What was learnt about a photo, for as long as its pixels are held: choosing a face repeats no search. */
interface Study {
  sampler: Sampler;
  faces?: Face[];
}

const studies = new WeakMap<Pixels, Study>();

function studyOf(pixels: Pixels): Study {
  const study = studies.get(pixels) ?? { sampler: createSampler(pixels) };
  studies.set(pixels, study);
  return study;
}

async function facesIn(study: Study): Promise<Face[]> {
  return (study.faces ??= await findFaces(study.sampler));
}

function refusalFor(sampler: Sampler): { refusal: string } {
  return { refusal: isDark(sampler) ? 'too-dark' : 'no-face' };
}

function refusalOfMesh(sampler: Sampler, face: FaceScan): { refusal: string } {
  return Math.abs(faceQuality(face, sampler).yaw) > PROFILE_TURN ? { refusal: 'head-turned' } : refusalFor(sampler);
}

function choose(sampler: Sampler, faces: Face[], { face: choice, force }: ScanOrder): FaceScan | undefined {
  const chosen = typeof choice === 'object' ? faceAt(faces, choice) : faces.at(0);
  const face = chosen ?? (force ? wholePhotoAsFace(sampler) : undefined);
  return face && { ...face, facesInPhoto: faces.length, patch: cutPatch(sampler, face.points68) };
}

/** Set once the mesh is loaded, for the camera's tracker to follow a face with. */
let meshModel: MeshModel | undefined;

function loadNet(net: { loadFromWeightMap(weights: never): void }, model: Uint8Array<ArrayBuffer>): void {
  net.loadFromWeightMap(unpackWeights(model) as never);
}

export function loadPoints(detector: Uint8Array<ArrayBuffer>, points: Uint8Array<ArrayBuffer>): Part {
  loadNet(nets.tinyFaceDetector, detector);
  loadNet(nets.faceLandmark68Net, points);
  const follow = createFaceTracker();

  return {
    async add(pixels, scan, order) {
      const study = studyOf(pixels);
      const faces = await facesIn(study);
      if (faces.length > 1 && !order.face) return { faces: faces.map(({ box }) => box).sort((a, b) => a.x - b.x) };
      const face = choose(study.sampler, faces, order);
      return face ? { scan: { ...scan, face } } : refusalFor(study.sampler);
    },

    async glance(pixels, scan, { needs }) {
      const sampler = createSampler(pixels);
      const needsMesh = needs.includes('mesh');
      const face = await follow(sampler, needsMesh ? meshModel : undefined);
      if (!face) return refusalFor(sampler);
      return needsMesh && !face.mesh ? refusalOfMesh(sampler, face) : { scan: { ...scan, face } };
    },

    async turnsToUpright(pixels) {
      const [largest] = await facesIn(studyOf(pixels));
      return largest ? turnsToUpright(largest) : 0;
    },
  };
}

/** A part that is read from the face which `points68` has found. */
function partOfFace(
  read: (sampler: Sampler, face: FaceScan, order: ScanOrder) => Partial<FaceScan> | { refusal: string },
): Part {
  return {
    add(pixels, scan, order) {
      if (!scan.face) throw new Error('This part builds on points68.');
      const found = read(studyOf(pixels).sampler, scan.face, order);
      return 'refusal' in found ? found : { scan: { ...scan, face: { ...scan.face, ...found } } };
    },
  };
}

export function loadMesh(bytes: Uint8Array<ArrayBuffer>): Part {
  const model = (meshModel = loadMeshModel(expandWeights(bytes)));
  const part = partOfFace((sampler, face, { force }) => {
    const { mesh, presence } = placeMesh(model, sampler, face.points68);
    return presence < LEAST_PRESENCE && !force ? refusalOfMesh(sampler, face) : { mesh };
  });
  return { ...part, track: (pixels, before) => trackMesh(model, createSampler(pixels), before) };
}

export function loadAgeGender(model: Uint8Array<ArrayBuffer>): Part {
  loadNet(nets.ageGenderNet, model);
  return partOfFace((sampler, { points68 }) => ({ ageGender: readAgeGender(sampler, points68) }));
}

export function loadExpression(model: Uint8Array<ArrayBuffer>): Part {
  loadNet(nets.faceExpressionNet, model);
  return partOfFace((sampler, { points68 }) => ({ expression: readExpression(sampler, points68) }));
}
