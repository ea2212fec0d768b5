import { startServer } from '@faceaura/test-support';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { distPath, WORKSPACE } from './paths';

const { devDependencies } = JSON.parse(readFileSync(join(WORKSPACE, 'package.json'), 'utf8'));
const credited = (text: string) => [...text.matchAll(/^(\S+) \d+\.\d+\.\S+ \(/gm)].map(([, name]) => name);
const built = (folder: string) => readFileSync(distPath(folder, 'licences.txt'), 'utf8');

test('the site links to the texts of its code, fonts, models and tools', async () => {
  const server = await startServer();
  try {
    const read = async (path: string) => (await fetch(new URL(path, server.url))).text();
    expect(await read('/hi/pricing')).toContain('href="/licences.txt"');
    const text = await read('/licences.txt');
    const fonts = Object.keys(devDependencies).filter((name) => name.startsWith('@fontsource'));
    expect(credited(text)).toEqual(
      expect.arrayContaining([...fonts, 'react-dom', 'lucide-react', 'tailwindcss', 'workbox-core', 'libheif-js']),
    );
    expect(credited(text)).not.toContain('typescript');
    for (const words of [
      'GNU LESSER GENERAL PUBLIC LICENSE',
      'The GNU General Public License is a free, copyleft license',
      'TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION',
      'SIL OPEN FONT LICENSE',
      'https://github.com/strukturag/libheif',
    ]) {
      expect(text).toContain(words);
    }
    expect(text).not.toContain(WORKSPACE);

    for (const id of readdirSync(distPath('remotes'))) {
      const [address] = new RegExp(`^http\\S+/remotes/${id}/\\w+/licences.txt$`, 'm').exec(text)!;
      expect(credited(await read(address))).toContain('@module-federation/webpack-bundler-runtime');
    }
  } finally {
    await server.stop();
  }
}, 120_000);

test('every package that the vision build reads a file from is credited', () => {
  const folder = join(WORKSPACE, 'libs/vision/build');
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.includes('.test.'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join();
  const read = Object.keys(devDependencies).filter((name) => new RegExp(`[^ ]['\`]${name}/`).test(code));
  expect(read).toContain('@mediapipe/pose');
  expect(credited(built('vision'))).toEqual(expect.arrayContaining(read));
});

test('the server’s bundles carry theirs', () => {
  expect(credited(built('shell/server'))).toEqual(expect.arrayContaining(['react-dom', 'i18next']));
  expect(built('api')).toContain('PostgreSQL Global Development Group');
});
