import { versionSchema } from '@faceaura/api-schema';
import { distPath } from '@faceaura/build';
import { Command } from 'commander';
import { relative } from 'node:path';
import { buildRelease } from './build-release';
import { check } from './check/check';
import { dev } from './dev';
import { COMMAND, CWD, existingToolFolder, parseToolId } from './locate';
import { describeStatus } from './platform/describe-status';
import { connect } from './platform/platform-client';
import { publish } from './platform/publish';
import { scaffold } from './scaffold';

function parseVersion(text: string): string {
  const result = versionSchema.safeParse(text.trim().replace(/^v/i, ''));
  if (!result.success) throw new Error(`"${text}" ${result.error.issues[0].message}.`);
  return result.data;
}

function parsePercent(text: string): number {
  const percent = Number(/^\s*(\d+)\s*%?\s*$/.exec(text)?.[1]);
  if (percent >= 1 && percent <= 100) return percent;
  throw new Error(`--percent must be a whole number from 1 to 100, and is "${text}". "rollback" ends a canary.`);
}

async function build(toolId: string, { version }: { version?: string }): Promise<void> {
  const outDir = distPath('releases', toolId);
  const { release } = await buildRelease(existingToolFolder(toolId), { version, outDir });
  console.log(`Built ${toolId} ${release.manifest.version} in ${relative(CWD, outDir)}`);
}

async function callPlatform(toolId: string, path: string, body?: object): Promise<void> {
  console.log(describeStatus(await connect(toolId).call(path, body)));
}

const program = new Command(COMMAND).description('Makes, checks and releases FaceAura tools.');

function command(name: string, description: string): Command {
  return program.command(name).description(description).argument('<tool-id>', 'such as nose-shape', parseToolId);
}

command('new', 'scaffold a working tool').option('--owner <team>', 'who answers for it').action(scaffold);
command('dev', 'run the tool alone in the platform, rebuilding on change').action(dev);
command('check', 'verify the manifest, contract range, translations, size, styles and reports').action(check);
command('build', 'build a release to host elsewhere')
  .option('--version <version>', 'instead of the manifest’s', parseVersion)
  .action(build);
command('publish', 'build and upload a release, without serving it')
  .option('--version <version>', 'instead of the manifest’s', parseVersion)
  .option('--url <folder>', 'register the release that is hosted there instead')
  .action(publish);
command('promote', 'serve a published release')
  .argument('<version>', 'as published', parseVersion)
  .option('--percent <share>', 'serve it to this share of browsers, as a canary', parsePercent)
  .action((toolId, version, { percent }) => callPlatform(toolId, '/promote', { version, percent }));
command('rollback', 'end the canary, or else go back one release').action((id) => callPlatform(id, '/rollback', {}));
command('disable', 'take the tool off the site').action((id) => callPlatform(id, '/disable', {}));
command('enable', 'put the tool back on the site').action((id) => callPlatform(id, '/enable', {}));
command('list', 'show the releases and who gets them').action((id) => callPlatform(id, ''));

try {
  await program.parseAsync();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
