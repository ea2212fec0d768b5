import type { LondonPair } from '@faceaura/eval';
import { readFace } from '../src/classifier/features';
import { readFaceSets } from './faces';
import type { Training } from './train';

export function trainingData(data: string, london: readonly LondonPair[]): Training {
  const { labelled, withinPerson } = readFaceSets(data);
  const pairs = london.map(({ neutral, smiling }) => ({
    neutral: readFace(neutral.mesh),
    smiling: readFace(smiling.mesh),
  }));
  return { faces: labelled, pairs, withinPerson };
}
