import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** What a new terminal has: none of the variables by which npm and the test runner point at this checkout. */
function cleanEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|INIT_CWD$|NODE_OPTIONS$|FORCE_COLOR$)/.test(name),
  );
  const path = process.env.PATH!.split(':').filter((folder) => !folder.includes('node_modules'));
  return { ...Object.fromEntries(inherited), PATH: path.join(':') };
}

/** Runs a command as a person would, and gives what it printed. Rejects with all of its output if it fails. */
export async function run(cwd: string, [command, ...args]: string[], env: Record<string, string> = {}) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: { ...cleanEnvironment(), ...env } })).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`, { cause: error });
  }
}
