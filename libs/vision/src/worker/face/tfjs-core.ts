// The build hands this to face-api in place of the whole of TensorFlow.js.
export * from '@tensorflow/tfjs-core';
