import type { Command } from 'commander';
import { statSync } from 'node:fs';
import type { Analyzed } from '../page/protocol';
import { releaseIn } from './built-files';
import { casesFromFile, casesFromPaths, type Case } from './cases';
import { openLab, type Lab } from './lab';
import { checkOptionNames, parseSettings, type OptionTaker } from './options';

interface Flags {
  set?: string[];
  cases?: string;
  force?: boolean;
}

/** npm runs scripts from the project's root, and keeps the folder that the user was in here. */
const cwd = process.env.INIT_CWD ?? process.cwd();

function listCases(tool: OptionTaker, paths: string[], { set = [], cases }: Flags): Case[] {
  if (cases && paths.length > 0) throw new Error('Give either files or --cases, not both.');
  if (!cases && paths.length === 0 && set.length === 0) throw new Error('Give a file, a folder, --cases or --set.');
  const options = parseSettings(set);
  checkOptionNames(options, tool, '--set');
  if (!cases && paths.length === 0) return [{ options }];
  const listed = cases ? casesFromFile(cases, cwd, tool) : casesFromPaths(paths, cwd);
  return listed.map((one) => ({ ...one, options: { ...options, ...one.options } }));
}

/** A case that fails still gets its line, so that the lines after it keep their places. */
async function answer(lab: Lab, toolId: string, one: Case, force?: boolean): Promise<Analyzed | { error: string }> {
  try {
    const files = one.paths ?? (one.path ? [one.path] : []);
    const missing = files.findIndex((path) => !statSync(path, { throwIfNoEntry: false })?.isFile());
    if (missing >= 0)
      throw new Error(one.files ? `There is no such file: ${one.files[missing]}` : 'There is no such file.');
    return await lab.analyze(toolId, { files, options: one.options, force });
  } catch (error) {
    return { error: (error as Error).message.split('\n')[0].replace(/^page\.evaluate: /, '') };
  }
}

async function analyze(toolId: string, folder: string, paths: string[], flags: Flags): Promise<void> {
  const cases = listCases(releaseIn(folder).manifest, paths, flags);
  const lab = await openLab({ builds: { [toolId]: folder } });
  try {
    const answers = cases.map((one) => answer(lab, toolId, one, flags.force));
    for (const [index, { file = null, files }] of cases.entries()) {
      const line = await answers[index];
      console.log(JSON.stringify({ file, files, ...line }));
      const outcome = 'report' in line ? line.report.verdict : 'refusal' in line ? line.refusal : line.error;
      console.error(`${index + 1}/${cases.length} ${file ?? files?.join(', ') ?? '(no file)'}: ${outcome}`);
      if ('error' in line) process.exitCode = 1;
    }
  } finally {
    await lab.close();
  }
}

/** Runs a task on the folder that holds a tool's build. */
export type WithBuild = (toolId: string, task: (folder: string) => Promise<void>) => Promise<void>;

/** Makes `analyze` of a command whose first argument is a tool's id. */
export function analyzeCommand(command: Command, withBuild: WithBuild): Command {
  return command
    .description('Runs a tool on photos in headless Chromium, and prints one JSON line for each.')
    .argument('[paths...]', 'photos, or folders of them')
    .option('--set <key=value>', 'an option for the tool; repeat for more', (next, all: string[] = []) => [
      ...all,
      next,
    ])
    .option(
      '--cases <file>',
      'JSON lines of { "file"?: path, "files"?: [path, …], "options"?: {…} }, answered in order',
    )
    .option('--force', 'measure even where a photo check would refuse')
    .action((toolId: string, paths: string[], flags: Flags) =>
      withBuild(toolId, (folder) => analyze(toolId, folder, paths, flags)),
    );
}
