import { describeCrash } from './describe-crash';

Object.assign(globalThis, { location: new URL('https://site.example/es/ai-tools/nose') });

const FOLDER = 'https://site.example/remotes/nose/abc/';
const release = { entry: '/remotes/nose/abc/remoteEntry.js', integrity: { 'tool.js': '', 'prepare.js': '' } };
const thrown = (error: Error, stack: string) => Object.assign(error, { stack });

test.each([
  [
    'Chromium',
    `RangeError: ratio ${FOLDER}tool.js:1:136\n    at t (${FOLDER}tool.js:2:30)\n    at https://site.example/assets/main.js:1:5\n    at async ${FOLDER}prepare.js:1:7`,
  ],
  [
    'Firefox and Safari',
    `t@${FOLDER}tool.js:2:30\nmap@[native code]\nrun@https://site.example/assets/main.js:1:5\n@${FOLDER}prepare.js:1:7`,
  ],
])('a stack from %s gives the release’s own frames, and nothing of the message', (_, stack) => {
  expect(describeCrash(release, 'analyze', thrown(new RangeError(`ratio ${FOLDER}tool.js:1:136`), stack))).toEqual({
    stage: 'analyze',
    type: 'RangeError',
    frames: [
      { file: 'tool.js', line: 2, column: 30 },
      { file: 'prepare.js', line: 1, column: 7 },
    ],
  });
});

test('a name of the tool’s own choosing, a thrown value and frames past the fifth are not sent', () => {
  const named = thrown(Object.assign(new Error(), { name: 'heart' }), `t@${FOLDER}tool.js:2:30\n`.repeat(9));
  expect(describeCrash(release, 'draw', named)).toMatchObject({ type: 'Error', frames: { length: 5 } });
  for (const value of [1.36, 'heart', null, { name: 'TypeError' }]) {
    expect(describeCrash(release, 'draw', value)).toEqual({ stage: 'draw', type: 'Error', frames: [] });
  }
});
