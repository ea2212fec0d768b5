import { WORKSPACE } from '@faceaura/build';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './run';

async function installInto(folder: string, tarballs: string[]) {
  mkdirSync(folder);
  await run(folder, ['npm', 'init', '--yes']);
  await run(folder, ['npm', 'install', '--prefer-offline', '--no-audit', ...tarballs]);
  return folder;
}

/**
 * Packs everything, unless `TARBALLS_DIR` holds it packed, and installs it outside the checkout: once as a tool team
 * does, and once as an operator does.
 */
export default async function installPackages() {
  if (process.env.TEAM_DIR && process.env.OPERATOR_DIR) return;
  const scratch = mkdtempSync(join(tmpdir(), 'faceaura-release-'));
  const packed = process.env.TARBALLS_DIR ?? join(scratch, 'tarballs');
  if (!process.env.TARBALLS_DIR) await run(WORKSPACE, ['npm', 'run', '-s', 'pack:teams', '--', packed]);

  const tarballs = readdirSync(packed).map((name) => join(packed, name));
  const product = tarballs.filter((path) => /faceaura-[\d.]+tgz$/.test(path));
  process.env.TEAM_DIR = await installInto(join(scratch, 'team'), tarballs);
  process.env.OPERATOR_DIR = await installInto(join(scratch, 'operator'), product);
  return () => rmSync(scratch, { recursive: true, force: true });
}
