import { checkCover, checkFace, mostPressingFirst } from '@faceaura/measure';
import { defineTool } from '@faceaura/tool-sdk';
import { analyze } from './analyze';
import { checkExpression } from './expression';
import { Page } from './page';

export default defineTool({
  Page,
  analyze,
  check: (scan) =>
    mostPressingFirst([
      ...checkFace(scan),
      ...checkCover(scan, { eyes: 'refuse', mouth: 'refuse' }),
      ...checkExpression(scan),
    ]),
});
