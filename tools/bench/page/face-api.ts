import { runPeer } from './peer';

/** The part of its bundled TensorFlow.js that face-api's types leave out. */
interface Backends {
  setWasmPaths(prefix: string): void;
  setBackend(name: string): Promise<boolean>;
}

runPeer(async () => {
  const { tf, nets, detectSingleFace } = await import('@vladmandic/face-api');
  const backends = tf as unknown as Backends;
  backends.setWasmPaths('/wasm/');
  if (!(await backends.setBackend('wasm'))) throw new Error('The WASM backend did not start.');
  await Promise.all([nets.ssdMobilenetv1, nets.faceLandmark68Net].map((net) => net.loadFromUri('/face-api-models')));
  return async (picture) => (await detectSingleFace(picture).withFaceLandmarks())?.landmarks.positions.length ?? 0;
});
