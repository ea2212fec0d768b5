import { WORKSPACE } from '@faceaura/build';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildImage } from './image';
import { run } from './run';

const tarballsIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));

/** Packs the teams' packages and installs them in `TEAM_DIR`, as a tool team does. The first caller does it for all. */
export async function installAsTeam() {
  const folder = process.env.TEAM_DIR!;
  if (existsSync(join(folder, 'node_modules'))) return;
  const packed = `${folder}-tarballs`;
  await run(WORKSPACE, ['npx', 'tsx', 'tools/packaging/src/cli.ts', packed]);
  mkdirSync(folder, { recursive: true });
  await run(folder, ['npm', 'init', '--yes']);
  await run(folder, ['npm', 'install', '--prefer-offline', '--no-audit', '--engine-strict', ...tarballsIn(packed)]);
}

/** Packs the last build, and installs it outside the checkout as the Dockerfile does. */
export default async function installAsOperator() {
  const scratch = mkdtempSync(join(tmpdir(), 'faceaura-release-'));
  await run(WORKSPACE, ['npm', 'pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', scratch]);
  process.env.OPERATOR_DIR = await buildImage(join(scratch, 'operator'), tarballsIn(scratch)[0]);
  process.env.TEAM_DIR = join(scratch, 'team');
  return () => rmSync(scratch, { recursive: true, force: true });
}
