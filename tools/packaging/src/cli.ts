// `npm run pack:teams -- [folder]`: packs all that a tool team installs in its own repository.
import { distPath, WORKSPACE } from '@faceaura/build';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { bundleCode, bundleTypes, emitDeclarations } from './bundle';
import { packageJson } from './package-json';
import { TEAM_PACKAGES, type TeamPackage } from './team-packages';

async function stage(teamPackage: TeamPackage, declarations: string, folder: string): Promise<void> {
  const { root, code, types, copies = {} } = teamPackage;
  mkdirSync(folder, { recursive: true });
  const imports = await Promise.all([
    ...Object.entries({ 'index.d.ts': 'src/index.ts', ...types }).map(([file, source]) =>
      bundleTypes(declarations, join(WORKSPACE, root, source), join(folder, file)),
    ),
    ...Object.entries(code).map(([file, source]) => bundleCode(join(WORKSPACE, root, source), join(folder, file))),
  ]);
  for (const [to, from] of Object.entries(copies)) cpSync(join(WORKSPACE, from), join(folder, to), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(packageJson(teamPackage, imports.flat()), null, 2));
}

const destination = process.argv[2] ? resolve(process.env.INIT_CWD ?? '.', process.argv[2]) : distPath('packages');
const scratch = mkdtempSync(join(tmpdir(), 'faceaura-pack-'));
try {
  const declarations = join(scratch, 'declarations');
  emitDeclarations(declarations);
  for (const one of TEAM_PACKAGES) await stage(one, declarations, join(scratch, one.name));

  // The platform itself goes along, since `dev` runs a tool inside it. It is built already.
  const folders = [...TEAM_PACKAGES.map(({ name }) => join(scratch, name)), WORKSPACE];
  mkdirSync(destination, { recursive: true });
  execFileSync('npm', ['pack', ...folders, '--ignore-scripts', '--pack-destination', destination, '--loglevel=error'], {
    stdio: 'inherit',
  });
  console.log(`The tarballs are in ${destination}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
