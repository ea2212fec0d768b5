// What the team does to its scaffold.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PREPARE = `import type { Prepare } from '@faceaura/tool-sdk';
import modelUrl from './light.weights?url';

const prepare: Prepare<number> = async ({ pixels: { data } }) => {
  const weights = new Float32Array(await (await fetch(modelUrl)).arrayBuffer());
  const sum = data.reduce((total, value, at) => total + value * weights[at % 4], 0);
  return sum / (data.length / 4) / 255;
};

export default prepare;
`;

/** A linear model of the photo's lightness, whose answer is a metric of the report, and a picture on the page. */
export function addModel({ folder, edit }) {
  writeFileSync(join(folder, 'src/light.weights'), new Float32Array([0.299, 0.587, 0.114, 0]));
  writeFileSync(join(folder, 'src/prepare.ts'), PREPARE);
  edit('src/analyze.ts', '{ scan, options }', '{ scan, options, prepared }');
  edit('src/analyze.ts', 'metrics: { ', "metrics: { light: { value: prepared as number, unit: 'ratio' }, ");
  for (const language of ['en', 'es', 'hi']) {
    edit(`texts/${language}.json`, '"metric": {', '"metric": { "light": { "name": "Light", "about": "Light." },');
  }
  writeFileSync(join(folder, 'src/badge.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  edit('src/page.tsx', /^/, "import badge from './badge.svg?url';\n");
  edit('src/page.tsx', '<>', '<><img src={badge} alt="Badge" />');
}

/** The line that throws in `analyze`. */
export const THROWING_LINE = "if (isBroken('analyze')) throw new RangeError(`A ratio of ${ratio}`);";

/**
 * Bugs that the check cannot find, since each needs something in the visitor's browser: `brokenAt` in its storage, or
 * for `prepare` a photo that is 600 pixels wide. Gives a function that mends them.
 */
export function addBugs({ edit }) {
  const helper = "const isBroken = (at: string) => typeof document === 'object' && localStorage.brokenAt === at;\n";
  const bug = (at: string) => `if (isBroken('${at}')) throw new TypeError('Broken');`;
  const mends = [
    ...['index.ts', 'page.tsx', 'analyze.ts'].map((file) => edit(`src/${file}`, /^/, helper)),
    edit('src/index.ts', 'export default', `${bug('load')}\nexport default`),
    edit(
      'src/index.ts',
      'checkFace(scan)',
      `{\n${bug('check')}\nreturn checkFace(scan); }, Extras() {\n${bug('draw')}\nreturn null; }`,
    ),
    edit('src/page.tsx', '  return (', `${bug('page')}\n  return (`),
    edit(
      'src/analyze.ts',
      '  const verdict =',
      `${THROWING_LINE}\nif (options.makeup) ${bug('revise')}\n  const verdict =`,
    ),
    edit(
      'src/prepare.ts',
      '{ data } }) => {',
      "{ data, width } }) => {\nif (width === 600) throw new TypeError('Broken');",
    ),
  ];
  return () => mends.reverse().forEach((mend) => mend());
}
