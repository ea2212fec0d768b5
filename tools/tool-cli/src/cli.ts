import { analyzeCommand, type WithBuild } from '@faceaura/analyze';
import { KEPT_RELEASES, MAPS_FILE, PREVIEW_HOURS, versionSchema } from '@faceaura/api-schema';
import { distPath } from '@faceaura/build';
import { evaluateTool } from '@faceaura/eval';
import { Command } from 'commander';
import { renameSync } from 'node:fs';
import { join, relative } from 'node:path';
import { buildRelease, mapsBeside, withBuild } from './build-release';
import { check } from './check/check';
import { dev } from './dev';
import { COMMAND, CWD, existingToolFolder, parseToolId } from './locate';
import { crashes } from './platform/crashes';
import { publish } from './platform/publish';
import { change, list, preview, prune } from './platform/rollout-commands';
import { scaffold } from './scaffold';

const FROM_HELP = 'refuse unless this is the canary, or the stable release when there is no canary';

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

function parseHours(text: string): number {
  const hours = Number(/^\s*(\d+)\s*h?\s*$/i.exec(text)?.[1]);
  if (hours >= 1 && hours <= PREVIEW_HOURS.most) return hours;
  throw new Error(`--hours must be a whole number from 1 to ${PREVIEW_HOURS.most}, and is "${text}".`);
}

function parseKeep(text: string): number {
  if (/^\s*\d{1,6}\s*$/.test(text)) return Number(text);
  throw new Error(`--keep must be a whole number, and is "${text}".`);
}

async function build(toolId: string, { version }: { version?: string }): Promise<void> {
  const outDir = distPath('releases', toolId);
  const { release } = await buildRelease(existingToolFolder(toolId), { version, outDir });
  renameSync(join(outDir, MAPS_FILE), mapsBeside(release));
  console.log(`Built ${toolId} ${release.manifest.version} in ${relative(CWD, outDir)}`);
}

const onFreshBuild: WithBuild = (toolId, task) =>
  withBuild(existingToolFolder(toolId), undefined, ({ folder }) => task(folder));

const program = new Command(COMMAND).description('Makes, checks and releases FaceAura tools.');

function command(name: string, description: string): Command {
  return program.command(name).description(description).argument('<tool-id>', 'such as nose-shape', parseToolId);
}

command('new', 'scaffold a working tool').option('--owner <team>', 'who answers for it').action(scaffold);
command('dev', 'run the tool alone in the platform, rebuilding on change').action(dev);
command('check', 'verify the manifest, contract range, translations, size, styles, reports and requests').action(check);
analyzeCommand(command('analyze', 'run the tool on photos'), onFreshBuild);
command('eval', 'run the tool’s accuracy/suite.ts, and fail below its floors')
  .argument('<data-folder>', 'the photos that the suite reads')
  .option('--quick', 'take a fixed sample, and leave the manifest’s figures as they are')
  .action((id, data, { quick = false }) =>
    onFreshBuild(id, (folder) => evaluateTool(existingToolFolder(id), data, quick, { [id]: folder })),
  );
command('build', 'build a release to host elsewhere')
  .option('--version <version>', 'instead of the manifest’s', parseVersion)
  .action(build);
command('publish', 'check, build and upload a release, without serving it')
  .option('--version <version>', 'instead of the manifest’s', parseVersion)
  .option('--url <folder>', 'register the release that is hosted there instead')
  .action(publish);
command('preview', 'print a link that runs a published release in one browser')
  .argument('<version>', 'as published', parseVersion)
  .option('--hours <hours>', `how long the link works; ${PREVIEW_HOURS.usual} unless given`, parseHours)
  .action(preview);
command('promote', 'serve a published release')
  .argument('<version>', 'as published', parseVersion)
  .option('--percent <share>', 'serve it to this share of browsers, as a canary', parsePercent)
  .option('--from <version>', FROM_HELP, parseVersion)
  .action((id, version, options) => change(id, 'promote', { ...options, version }));
command('rollback', 'end the canary, or else go back one release')
  .option('--from <version>', FROM_HELP, parseVersion)
  .action((id, options) => change(id, 'rollback', options));
command('revoke', 'stop a release from ever running again, by any link, pin, fallback or offline copy')
  .argument('<version>', 'as published', parseVersion)
  .action((id, version) => change(id, 'revoke', { version }));
command('disable', 'take the tool off the site').action((id) => change(id, 'disable', {}));
command('enable', 'put the tool back on the site').action((id) => change(id, 'enable', {}));
command('list', 'show the releases and who gets them').action(list);
command('crashes', 'show the errors that browsers reported, by the line that threw')
  .argument('[version]', 'of this release alone', parseVersion)
  .action(crashes);
command('prune', 'delete the files of old releases that nobody uses')
  .option('--keep <count>', `how many of the newest stay in any case; ${KEPT_RELEASES} unless given`, parseKeep)
  .option('--dry-run', 'name them, and delete nothing')
  .action(prune);

try {
  await program.parseAsync();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
