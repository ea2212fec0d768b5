import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, run } from './run.js';

/** The headless shell comes first: it opens a page in a third of the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_APP = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
}

/**
 * The browser named by `CHROMIUM_PATH`, or the system's. Without one, Playwright uses its own download.
 * @returns {string | undefined}
 */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  return chosen || NAMES.map(onPath).find(Boolean) || (existsSync(MAC_APP) ? MAC_APP : undefined);
}

/**
 * Installs Debian's Chromium when run as root there, and Playwright's anywhere else.
 * @returns {Promise<void>}
 */
export async function ensureChromium() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;

  console.error('Installing Chromium…');
  if (onPath('apt-get') && process.getuid?.() === 0) {
    const env = { DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update'], { env, quiet: true });
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium', 'chromium-headless-shell'], {
      env,
      quiet: true,
    });
  } else {
    run(process.execPath, [join(ROOT, 'node_modules/@playwright/test/cli.js'), 'install', 'chromium']);
  }
}
