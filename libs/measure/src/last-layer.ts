import { sum } from './numbers';

/** A last layer fitted anew. It corrects a network's own answer from the network's hidden layer. */
export interface LastLayer {
  bias: number;
  /** The weight of the network's own answer. */
  stock: number;
  weights: readonly number[];
}

export interface LayerInput {
  stock: number;
  features: readonly number[];
}

export function applyLayer(layer: LastLayer, { stock, features }: LayerInput): number {
  return layer.bias + layer.stock * stock + sum(features.map((feature, index) => feature * layer.weights[index]));
}
