import { tidy, type Tensor, type Tensor3D } from '@tensorflow/tfjs-core';
import { NetInput } from '@vladmandic/face-api/dist/face-api.esm-nobundle.js';
import type { Sampler } from './sampler';
import type { View } from './view';

export { nets } from '@vladmandic/face-api/dist/face-api.esm-nobundle.js';

/** The input of the networks for points, age and gender, and expression. */
const NET_SIZE = 112;

/** face-api's types carry their own copy of the tensor class; at run time it is ours. */
export function netInput(images: Tensor3D[]): NetInput {
  return new NetInput(images as never);
}

/** Runs a network on each view, and gives one row of numbers for each. */
export function runOnViews(sampler: Sampler, views: View[], run: (input: NetInput) => unknown): number[][] {
  return tidy(() => {
    const output = run(netInput(views.map((view) => sampler.tensor(view, NET_SIZE)))) as Tensor;
    return output.reshape([views.length, -1]).arraySync() as number[][];
  });
}
