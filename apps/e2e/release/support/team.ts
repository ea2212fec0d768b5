import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run';

export const OWNER = 'Nose team';

/** A team in its own folder, which knows the platform only by its address and a token. */
export async function scaffoldTool(id: string, platform: { url: string; token: string }) {
  const home = process.env.TEAM_DIR!;
  const folder = join(home, id);
  const settings = { FACEAURA_URL: platform.url, FACEAURA_TOKEN: platform.token };
  const call = (args: string[], env = {}) => run(home, ['npx', 'faceaura-tool', ...args], { ...settings, ...env });

  rmSync(folder, { recursive: true, force: true });
  await call(['new', id, '--owner', OWNER]);

  function edit(file: string, from: string | RegExp, to: string) {
    const path = join(folder, file);
    const before = readFileSync(path, 'utf8');
    const after = before.replace(from, to);
    if (after === before) throw new Error(`${file} does not hold ${from}`);
    writeFileSync(path, after);
    return () => writeFileSync(path, before);
  }

  const tool = (command: string, ...args: string[]) => call([command, id, ...args]);
  return {
    folder,
    edit,
    tool,
    call,
    /** Makes the page say its version, so that a browser shows which release it runs. */
    label: (version: string) =>
      edit('texts/en.json', /"title": "(Find the points|Release [\d.]+)"/, `"title": "Release ${version}"`),
  };
}

export const releaseLabel = (page) => page.getByRole('heading', { name: /^Release / });
