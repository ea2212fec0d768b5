import {
  leanOf68,
  READING_ROOM,
  softmax,
  type AgeGenderReading,
  type ExpressionReading,
  type PhotoPoint,
} from '@faceaura/measure';
import { concat, mean, reshape, type Tensor } from '@tensorflow/tfjs-core';
import { nets, runOnViews } from './face-api';
import type { Sampler } from './sampler';
import { viewAround, withMirror } from './view';

/** The mean of the network's answers for the level face and for its mirror image. */
function readBothWays(
  sampler: Sampler,
  points: readonly PhotoPoint[],
  run: Parameters<typeof runOnViews>[2],
): number[] {
  const [direct, mirrored] = runOnViews(sampler, withMirror(viewAround(points, leanOf68(points), READING_ROOM)), run);
  return direct.map((value, index) => (value + mirrored[index]) / 2);
}

export function readAgeGender(sampler: Sampler, points: readonly PhotoPoint[]): AgeGenderReading {
  const [age, masculineLogit, feminineLogit, ...features] = readBothWays(sampler, points, (input) => {
    const maps = nets.ageGenderNet.faceFeatureExtractor.forwardInput(input);
    const { age, gender } = nets.ageGenderNet.runNet(maps) as unknown as Record<string, Tensor>;
    return concat([reshape(age, [-1, 1]), gender, mean(maps as unknown as Tensor, [1, 2])], 1);
  });
  return { age, masculine: softmax([masculineLogit, feminineLogit])[0], features };
}

export function readExpression(sampler: Sampler, points: readonly PhotoPoint[]): ExpressionReading {
  const logits = readBothWays(sampler, points, (input) => nets.faceExpressionNet.runNet(input));
  const [neutral, happy, sad, angry, fearful, disgusted, surprised] = softmax(logits);
  return { scores: { neutral, happy, sad, angry, fearful, disgusted, surprised } };
}
