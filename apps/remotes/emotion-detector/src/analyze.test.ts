import { rotate, sum } from '@faceaura/measure';
import { sampleScan } from '@faceaura/tool-cli';
import { reportKeys } from '@faceaura/tool-sdk';
import texts from '../texts/en.json' with { type: 'json' };
import { analyze } from './analyze';
import { measureMouth } from './mouth';

const scan = sampleScan(['expression']);
const EXPRESSIONS = Object.keys(scan.face.expression.scores);

function resultFor(raw) {
  const scores = { ...Object.fromEntries(EXPRESSIONS.map((id) => [id, 1e-9])), ...raw };
  return analyze({ scan: { ...scan, face: { ...scan.face, expression: { scores } } }, options: {} });
}

test('a face at rest is neutral, with all seven scores', () => {
  const { verdict, scores, warnings } = analyze({ scan, options: {} });
  expect([verdict, warnings, Object.keys(scores).length]).toEqual(['neutral', [], 7]);
  expect(sum(Object.values(scores))).toBeCloseTo(1, 9);
});

test('a gentle smile, which the network calls neutral, is happy', () => {
  expect(resultFor({ neutral: 0.8, happy: 0.2 }).verdict).toBe('happy');
});

test.each(EXPRESSIONS)('a clear %s stays so, has its texts, and says whether it could be tested', (id) => {
  const result = resultFor({ [id]: 0.99 });
  expect(result.verdict).toBe(id);
  expect(result.warnings).toEqual(['neutral', 'happy'].includes(id) ? [] : ['untested-expression']);
  for (const key of reportKeys(result)) expect(texts).toHaveProperty(key);
});

test("the mouth's measures ignore the head's size and lean", () => {
  const moved = scan.face.points68.map(({ x, y }) => rotate({ x: 3 * x + 40, y: 3 * y }, 0.5));
  expect(measureMouth(moved)).toEqual(measureMouth(scan.face.points68));
});
