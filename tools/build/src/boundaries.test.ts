import { execFileSync, spawnSync } from 'node:child_process';
import { WORKSPACE } from './paths';

const options = { cwd: WORKSPACE, encoding: 'utf8' } as const;

// Without Nx's project graph the rule passes anything, in silence.
beforeAll(() => execFileSync('npx', ['nx', 'show', 'projects'], options));

test('a remote may not import the vision lib or the router, and may import measure', () => {
  const file = 'apps/remotes/face-shape-detector/src/planted.ts';
  const input = ['@faceaura/measure', '@faceaura/vision', 'react-router-dom']
    .map((name) => `import '${name}';\n`)
    .join('');
  const { stdout } = spawnSync('npx', ['eslint', '--format=json', '--stdin', '--stdin-filename', file], {
    ...options,
    input,
  });
  const [{ messages }] = JSON.parse(stdout);
  expect(messages.map(({ line, ruleId }) => [line, ruleId])).toEqual([
    [2, '@nx/enforce-module-boundaries'],
    [3, '@nx/enforce-module-boundaries'],
  ]);
});
