// Fails when the contract's types differ from their snapshot. With `--write`, records a change that the version allows.
import { CONTRACT_VERSION } from '@faceaura/api-schema';
import { WORKSPACE } from '@faceaura/build';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version as reactVersion } from 'react';
import semver from 'semver';
import ts from 'typescript';
import { versionFault, type Snapshot } from './compare';
import { describeExports } from './describe-exports';

const SNAPSHOT = join(WORKSPACE, 'libs/tool-sdk/contract.snapshot.txt');
const SHARED_LIBS = ['tool-sdk', 'tool-kit'].map((lib) => join(WORKSPACE, 'libs', lib, 'src/index.ts'));

function currentContract(): Snapshot {
  const { config } = ts.readConfigFile(join(WORKSPACE, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, files: SHARED_LIBS }, ts.sys, WORKSPACE);
  const program = ts.createProgram(SHARED_LIBS, { ...options, incremental: false });
  const facts = new Set(SHARED_LIBS.flatMap((file) => describeExports(program, file)));
  return { version: CONTRACT_VERSION, facts: [`react ${semver.major(reactVersion)}`, ...[...facts].sort()] };
}

const toText = ({ version, facts }: Snapshot): string => `${[version, ...facts].join('\n')}\n`;
const [version, ...facts] = readFileSync(SNAPSHOT, 'utf8').trim().split(/\r?\n/);
const recorded: Snapshot = { version, facts };
const current = currentContract();
const fault = versionFault(recorded, current);

if (!fault && process.argv.includes('--write')) {
  writeFileSync(SNAPSHOT, toText(current));
} else if (toText(recorded) !== toText(current)) {
  console.error(fault ?? 'The contract has a new version. Record it: npm run contract -- --write');
  process.exitCode = 1;
}
