import { brotli, WORKSPACE } from '@faceaura/build';
import Fastify from 'fastify';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { peerScripts } from './page-scripts';

const PEERS = ['human', 'face-api'] as const;

const FOLDERS = [
  { route: 'wasm', folder: '@tensorflow/tfjs-backend-wasm/dist', names: /simd\.wasm$/ },
  { route: 'human-models', folder: '@vladmandic/human/models', names: /^(blazeface|facemesh|iris)\./ },
  {
    route: 'face-api-models',
    folder: '@vladmandic/face-api/model',
    names: /^(ssd_mobilenetv1|face_landmark_68)_model/,
  },
];
const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

/** Serves a bare page for each peer at `/<peer>`, with its files compressed as hard as the product's. */
export async function startPeerServer(): Promise<{ url: string; stop(): Promise<void> }> {
  const files = await peerScripts(PEERS);
  for (const { route, folder, names } of FOLDERS) {
    const path = join(WORKSPACE, 'node_modules', folder);
    for (const name of readdirSync(path).filter((one) => names.test(one))) {
      files.set(`${route}/${name}`, readFileSync(join(path, name)));
    }
  }

  const app = Fastify({ forceCloseConnections: true });
  for (const peer of PEERS) {
    const page = `<!doctype html><title>${peer}</title><body><script type="module" src="/${peer}.js"></script>`;
    app.get(`/${peer}`, (_request, reply) => reply.type('text/html').send(page));
  }
  await Promise.all(
    [...files].map(async ([name, bytes]) => {
      const body = await brotli(bytes);
      const type = TYPES[extname(name)] ?? 'application/octet-stream';
      app.get(`/${name}`, (_request, reply) => reply.type(type).header('content-encoding', 'br').send(body));
    }),
  );
  return { url: await app.listen({ host: '127.0.0.1', port: 0 }), stop: () => app.close() };
}
