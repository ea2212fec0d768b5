import { createHash } from 'node:crypto';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { WORKSPACE } from '../../../../tools/build/src/paths';

const HASHED_SCRIPT = /\.([0-9a-f]{10,})\.js$/;

export const integrityOf = (bytes: Buffer) => `sha256-${createHash('sha256').update(bytes).digest('base64')}`;

async function updateHashes(folder: string, listFile: string, key: string) {
  const list = JSON.parse(await readFile(listFile, 'utf8'));
  for (const file of list[key]) file.integrity = integrityOf(await readFile(join(folder, file.url)));
  await writeFile(listFile, JSON.stringify(list));
}

/** A copy of `dist` in which every script of the shell and the vision worker has a new name, as after a release. */
export async function makeNextBuild(root = WORKSPACE): Promise<string> {
  // Inside the project, where the server finds its packages.
  await mkdir(join(root, 'tmp'), { recursive: true });
  const build = await mkdtemp(join(root, 'tmp/next-build-'));
  for (const part of ['api', 'remotes', 'shell', 'vision']) {
    const filter = (file: string) => part === 'api' || !/\.(br|gz)$/.test(file);
    await cp(join(root, 'dist', part), join(build, part), { recursive: true, filter });
  }

  const texts = (await readdir(build, { recursive: true }))
    .filter((file) => /^(shell|vision).*\.(c?js|json)$/.test(file))
    .map((file) => join(build, file));
  const hashes = new RegExp(texts.flatMap((file) => HASHED_SCRIPT.exec(file)?.[1] ?? []).join('|'), 'g');
  const renew = (text: string) => text.replace(hashes, (hash) => [...hash].reverse().join(''));
  for (const file of texts) {
    await writeFile(file, renew(await readFile(file, 'utf8')));
    await rename(file, join(dirname(file), renew(basename(file))));
  }
  await updateHashes(join(build, 'shell/browser'), join(build, 'shell/browser/offline-files.json'), 'hashed');
  await updateHashes(build, join(build, 'vision/manifest.json'), 'files');
  return build;
}
