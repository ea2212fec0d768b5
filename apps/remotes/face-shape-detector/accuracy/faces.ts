import { faceFrame, type DepthPoint, type FaceFrame } from '@faceaura/measure';
import type { Matrix } from 'ml-matrix';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { shapeFeatures } from '../src/classifier/features';
import type { LabelledShape } from '../src/shapes';
import { lookAlikeGroups } from './look-alikes';
import { withinGroups } from './matrices';

interface Row {
  source: string;
  shape: LabelledShape;
  person: string | null;
  points: [number, number, number][];
}

export interface LabelledFace {
  features: number[];
  /** `foreheadToCheek`. */
  forehead: number;
  shape: LabelledShape;
  frame: FaceFrame;
  /** From the top of the mesh to the chin, in face widths. */
  length: number;
  /** Faces that may be one person's share a group. */
  group: number;
}

export interface FaceSets {
  /** The photos of `pasupa` and `niten`, which do not say whom they show. */
  labelled: LabelledFace[];
  /** How one person's photos vary, from `by-person`, whose labels are not used. */
  withinPerson: Matrix;
}

function meshOf({ points }: Row): DepthPoint[] {
  return points.map(([x, y, z]) => ({ x, y, z }));
}

export function readFaceSets(data: string): FaceSets {
  const lines = gunzipSync(readFileSync(join(data, 'face-shape/landmarks.jsonl.gz')))
    .toString()
    .trim()
    .split('\n');
  const faces: Omit<LabelledFace, 'group'>[] = [];
  const people = new Map<string, number[][]>();
  for (const row of lines.map((line): Row => JSON.parse(line))) {
    const mesh = meshOf(row);
    if (row.source !== 'by-person') {
      const frame = faceFrame(mesh);
      const length = frame.point('chin').y - frame.point('foreheadTop').y;
      const forehead = frame.point('leftForehead').x - frame.point('rightForehead').x;
      faces.push({ features: shapeFeatures(mesh), forehead, shape: row.shape, frame, length });
    } else if (row.person) {
      people.set(row.person, [...(people.get(row.person) ?? []), shapeFeatures(mesh)]);
    }
  }
  const withinPerson = withinGroups([...people.values()]);
  const groups = lookAlikeGroups(
    faces.map(({ features }) => features),
    withinPerson,
  );
  return { labelled: faces.map((face, index) => ({ ...face, group: groups[index] })), withinPerson };
}
