import { runAdmin, type RunningServer } from '@faceaura/test-support';
import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { integrityOf } from './next-build';

/** The tool that these tests release: it needs no photo and no model. */
export const ID = 'body-shape-detector';
export const LABEL = 'Find my shape';
const BUILT = new URL(`../../../../dist/remotes/${ID}/`, import.meta.url);

export const hashOf = (major: number) => String(major).repeat(16);

/** The built tool as version `major`.0.0, with that digit after the label of its button. */
export function labelledRelease(major: number) {
  const release = JSON.parse(readFileSync(new URL('release.json', BUILT), 'utf8'));
  const files: Record<string, string> = {};
  for (const path of Object.keys(release.integrity)) {
    let bytes = readFileSync(new URL(path, BUILT));
    if (path === 'texts/en.json') bytes = Buffer.from(String(bytes).replace(`"${LABEL}"`, `"${LABEL} ${major}"`));
    release.integrity[path] = integrityOf(bytes);
    files[path] = bytes.toString('base64');
  }
  const manifest = { ...release.manifest, version: `${major}.0.0` };
  return { files, release: { ...release, hash: hashOf(major), manifest } };
}

/** The built lip tool as a new team's `jaw-shape-detector`, which the shell has never heard of. */
export function strangersRelease() {
  const built = new URL('../lip-shape-detector/', BUILT);
  const renamed = (path: string) =>
    readFileSync(new URL(path, built), 'utf8')
      .replace(/lip(?=[-_]shape[-_]detector)/g, 'jaw')
      .replaceAll('Lip Shape', 'Jaw Shape');
  const release = JSON.parse(renamed('release.json'));
  const files: Record<string, string> = {};
  const rehashed = new Map<string, string>();
  // The entry holds the hashes of the other scripts, so it comes last.
  for (const path of [
    ...Object.keys(release.integrity).filter((each) => each !== 'remoteEntry.js'),
    'remoteEntry.js',
  ]) {
    const bytes = Buffer.from(renamed(path).replace(/sha256-[\w+/=]+/g, (hash) => rehashed.get(hash) ?? hash));
    rehashed.set(release.integrity[path], integrityOf(bytes));
    release.integrity[path] = integrityOf(bytes);
    files[path] = bytes.toString('base64');
  }
  return { files, release: { ...release, hash: hashOf(1) } };
}

/** Without `major`, the release that came with the server. */
export async function expectRunning(page: Page, major?: number) {
  await expect(page.getByRole('button', { name: LABEL })).toHaveText(major ? `${LABEL} ${major}` : LABEL);
}

export async function controlOf(server: RunningServer, id = ID) {
  return controlWith(server.url, (await runAdmin({ DATA_DIR: server.dataDir }, 'token', id)).trim(), id);
}

/** Gives a function that makes a change as the tool's team, and returns once browsers can see it. */
export function controlWith(url: string, token: string, id = ID) {
  return async (action: string, body: object = {}) => {
    const response = await fetch(`${url}/api/tools/${id}/${action}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    expect(response.status, answer.message).toBe(200);
    // A browser may keep the registry's answer for a second.
    if (action !== 'releases' && action !== 'previews') await sleep(1100);
    return answer;
  };
}
