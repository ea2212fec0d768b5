import { WORKSPACE } from '@faceaura/build';
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { TEAM_PACKAGES } from './team-packages';

const { paths } = JSON.parse(readFileSync(join(WORKSPACE, 'tsconfig.base.json'), 'utf8')).compilerOptions;

/** Other people's packages, and those of ours that are packed by themselves, stay imports. */
function isExternal(specifier: string): boolean {
  if (specifier.startsWith('.') || isAbsolute(specifier)) return false;
  return !(specifier in paths) || TEAM_PACKAGES.some(({ name }) => specifier === `@faceaura/${name}`);
}

/** Bundles one source file for Node, and returns what the bundle still imports. */
export async function bundleCode(source: string, outfile: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [source],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    metafile: true,
    absWorkingDir: WORKSPACE,
    plugins: [
      {
        name: 'externals',
        setup: (builder) =>
          builder.onResolve({ filter: /./ }, ({ path }) => (isExternal(path) ? { path, external: true } : undefined)),
      },
    ],
  });
  return Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
}

/** Emits the declarations of every packed lib, and of all that they import, into `folder`. */
export function emitDeclarations(folder: string): void {
  const tsconfig = join(WORKSPACE, 'tools/packaging/tsconfig.types.json');
  const tsc = join(WORKSPACE, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', tsconfig, '--outDir', folder], { stdio: ['ignore', 2, 2] });
}

/** Rolls the declarations of one source file into one file, and returns what that still imports. */
export async function bundleTypes(declarations: string, source: string, outfile: string): Promise<string[]> {
  const declarationOf = (file: string): string =>
    join(declarations, relative(WORKSPACE, file)).replace(/\.ts$/, '.d.ts');
  const bundle = await rollup({
    input: declarationOf(source),
    external: isExternal,
    plugins: [
      { name: 'libs', resolveId: (id) => (id in paths ? declarationOf(join(WORKSPACE, paths[id][0])) : null) },
      dts(),
    ],
    treeshake: { moduleSideEffects: false },
  });
  const { output } = await bundle.generate({ format: 'es' });
  writeFileSync(outfile, output[0].code);
  return output[0].imports;
}
