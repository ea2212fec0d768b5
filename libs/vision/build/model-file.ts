import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

export interface GraphNode {
  name: string;
  op: string;
  input?: string[];
  attr?: object;
}

export interface WeightSpec {
  name: string;
  shape: number[];
  dtype: string;
  quantization?: { dtype: string };
}

export interface Model {
  /** face-api's models have none, since its layers are code. */
  modelTopology?: { node: GraphNode[] };
  weightSpecs: WeightSpec[];
  weights: Buffer;
}

/** A TensorFlow.js model from an npm package. Its weights are in `<stem>.bin`. */
export async function readModel(stem: string, descriptionEnding: string): Promise<Model> {
  const path = fileURLToPath(new URL(`../../../node_modules/${stem}`, import.meta.url));
  const description = JSON.parse(await readFile(path + descriptionEnding, 'utf8'));
  const { modelTopology, weightsManifest = description } = description;
  return { modelTopology, weightSpecs: weightsManifest[0].weights, weights: await readFile(`${path}.bin`) };
}

/** The length of the head, the head as JSON, and then the rest. */
export function withHead(head: object, rest: readonly Buffer[]): Buffer {
  const json = Buffer.from(JSON.stringify(head));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(json.length);
  return Buffer.concat([length, json, ...rest]);
}

/** A model's description and weights as one file; `unpackModel` reads it. */
export function packModel({ weights, ...description }: Model): Buffer {
  return withHead(description, [weights]);
}
