import type { Finding, Patch, Scan } from '@faceaura/contract';
import { faceFrame, type FaceFrame } from '../face/face-frame';
import { SIDES } from '../face/landmarks';
import { clamp } from '../numbers';
import { beardOf } from './beard';
import { cheekCues, colourNear, jawCues, lightAgainst, type OutlineCues } from './outline-cues';

/**
 * Each limit lies well above every bare London face and selfie, and above about nine in ten of FairFace's street
 * photos. Those that pass it there show hair, cloth, a hand or harsh sunlight.
 */
const COVERED = { cheekEdge: 0.38, cheekTint: 0.55, jaw: 0.6, jawTint: 0.38 };
/** An edge this sharp is an object's, and not a beard's or a shadow's. */
const HARD_EDGE = 1;
/** A pale phone on pale skin has a faint edge, but a cheek is seldom lighter at its edge than beside the nose. */
const MOST_FOR_LIGHTNESS = 0.2;
/** In face widths below the lips. The mesh ends the face at a scarf's edge; London's shortest chin measures 0.21. */
const SHORTEST_CHIN = 0.16;
/** One cheek is half as light again as the other. London's differ by 0.15 at most. */
const SIDE_LIGHT = 0.4;

/** A phone hides one side. What shows on both is more often the light, so the other side's edge counts against it. */
function oneSidedEdge({ edge, light }: OutlineCues, other: OutlineCues): number {
  return edge - other.edge / 2 + clamp(light, 0, MOST_FOR_LIGHTNESS) * Math.min(1, 4 * edge);
}

function sideLightOf(patch: Patch, frame: FaceFrame): number {
  const [right, left] = SIDES.map((side) => colourNear(patch, frame, [frame.point(`${side}Cheek`)], 0.05));
  return Math.abs(lightAgainst(right, left));
}

function isJawCovered(patch: Patch, frame: FaceFrame): boolean {
  const { edge, tint } = jawCues(patch, frame);
  const chin = frame.point('chin').y - frame.point('lowerLipBottom').y;
  const isOdd = edge + tint > COVERED.jaw || tint > COVERED.jawTint || chin < SHORTEST_CHIN;
  return isOdd && (edge > HARD_EDGE || beardOf(patch, frame) !== 'seen');
}

/**
 * `cheek-covered`, for a tool that measures the face's width. The mesh draws a hidden edge all the same, so this reads
 * pixels. A doubt only warns.
 */
export function checkCheeks({ face }: Scan, severity: Finding['severity'] = 'warn'): Finding[] {
  if (!face?.mesh) return [];
  const frame = faceFrame(face.mesh);
  const [right, left] = cheekCues(face.patch, frame);
  const edge = Math.max(oneSidedEdge(right, left), oneSidedEdge(left, right));
  const isCovered = edge > COVERED.cheekEdge || Math.max(right.tint, left.tint) > COVERED.cheekTint;
  return isCovered ? [{ code: 'cheek-covered', severity: edge > HARD_EDGE ? severity : 'warn' }] : [];
}

/** The first of `jaw-covered`, `cheek-covered` and `side-lit`, for a tool that measures the whole outline. */
export function checkOutline(scan: Scan, cheekSeverity?: Finding['severity']): Finding[] {
  const { face } = scan;
  if (!face?.mesh) return [];
  const frame = faceFrame(face.mesh);
  if (isJawCovered(face.patch, frame)) return [{ code: 'jaw-covered', severity: 'warn' }];
  const cheeks = checkCheeks(scan, cheekSeverity);
  if (cheeks.length > 0) return cheeks;
  return sideLightOf(face.patch, frame) > SIDE_LIGHT ? [{ code: 'side-lit', severity: 'warn' }] : [];
}
