// No container engine is needed: these run the steps of the Dockerfile's last stage in a plain folder.
import { WORKSPACE } from '@faceaura/build';
import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { makeNextBuild } from '../../src/support/next-build';
import { run } from './run';

const stage = readFileSync(join(WORKSPACE, 'Dockerfile'), 'utf8')
  .replaceAll('\\\n', '')
  .split(/^FROM .*/m)
  .at(-1)!;
const step = (name: string) => new RegExp(`^${name} (.*)`, 'm').exec(stage)![1];

export const IMAGE = {
  env: Object.fromEntries(
    step('ENV')
      .split(' ')
      .map((pair) => pair.split('=')),
  ),
  command: JSON.parse(step('CMD')),
  healthCheck: JSON.parse(step('HEALTHCHECK').split('CMD')[1]),
};

/** The first stage is `npm pack`, whose tarball the tests are given. */
export async function buildImage(folder: string, tarball: string) {
  mkdirSync(folder);
  copyFileSync(tarball, join(folder, basename(tarball)));
  await run(folder, ['sh', '-c', step('RUN')], { npm_config_prefer_offline: 'true' });
  return folder;
}

/** The image of a later version, in which every script has a new name. */
export async function buildNextImage(image: string) {
  const folder = `${image}-next`;
  rmSync(folder, { recursive: true, force: true });
  await run(image, ['cp', '-al', image, folder]);
  const product = join(folder, 'node_modules/faceaura');
  const build = await makeNextBuild(product);
  rmSync(join(product, 'dist'), { recursive: true });
  renameSync(build, join(product, 'dist'));
  return folder;
}
