import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const sha256 = (text: string) => createHash('sha256').update(text);
const inAll = (text: string) => ({ en: text, es: text, hi: text });

/** The smallest release that the registry takes. It never runs the files, so they need only differ. */
export function makeRelease(id: string, version: string, { code = `// ${version}`, contract = '^1.0.0' } = {}) {
  const texts = { 'remoteEntry.js': code, 'texts/en.json': '{}', 'texts/es.json': '{}', 'texts/hi.json': '{}' };
  const mapFiles = (toValue: (text: string) => string) =>
    Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, toValue(text)]));
  const hash = sha256(id + version + code)
    .digest('hex')
    .slice(0, 16);
  const manifest = {
    ...{ id, version, contract, owner: 'Test team', icon: 'M1 1h2', category: 'face', menuPosition: 1 },
    ...{ inMenu: true, needs: [], title: inAll(id), description: inAll('A test.') },
  };
  const release = {
    formatVersion: 1,
    manifest,
    hash,
    container: `faceaura_${id.replaceAll('-', '_')}_${hash}`,
    integrity: mapFiles((text) => `sha256-${sha256(text).digest('base64')}`),
  };
  return { release, files: mapFiles((text) => Buffer.from(text).toString('base64')) };
}

/** Lays a release in a folder of built remotes, as a server upgrade would. */
export function bundle(remotesDir: string, { release, files }: ReturnType<typeof makeRelease>) {
  const folder = join(remotesDir, release.manifest.id);
  for (const [path, base64] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), base64, 'base64');
  }
  writeFileSync(join(folder, 'release.json'), JSON.stringify(release));
}
