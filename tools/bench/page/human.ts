import { runPeer } from './peer';

const OFF = { enabled: false };

runPeer(async () => {
  const { Human } = await import('@vladmandic/human');
  const human = new Human({
    backend: 'wasm',
    wasmPath: '/wasm/',
    modelBasePath: '/human-models/',
    warmup: 'none',
    cacheModels: false,
    validateModels: false,
    // Otherwise it answers for a photo that it has just seen from memory.
    cacheSensitivity: 0,
    filter: { enabled: false, return: false, autoBrightness: false },
    face: {
      detector: { maxDetected: 1 },
      mesh: { enabled: true },
      iris: { enabled: true },
      emotion: OFF,
      description: OFF,
    },
    body: OFF,
    hand: OFF,
    gesture: OFF,
  });
  await human.load();
  return async (picture) => (await human.detect(picture)).face[0]?.mesh.length ?? 0;
});
