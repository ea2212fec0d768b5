import { answerHeldOut, fitLayer } from './fit-layer';

const GRID = [-2, -1, 0, 1, 2].flatMap((stock) => [-1, 0, 1].map((feature) => ({ stock, features: [feature] })));
const truth = ({ stock, features }) => 0.5 + 1.5 * stock - 2 * features[0];

test('a linear fit finds the weights behind its data, and the penalty shrinks only the features', () => {
  const examples = GRID.map((input) => ({ ...input, target: truth(input), weight: 1 }));
  expect(fitLayer(examples, { output: 'quantity', penalty: 0 })).toEqual({ bias: 0.5, stock: 1.5, weights: [-2] });
  const shrunk = fitLayer(examples, { output: 'quantity', penalty: 1e6 });
  expect(shrunk).toEqual({ bias: 0.5, stock: 1.5, weights: [expect.closeTo(0, 3)] });
});

test('a logistic fit finds the log-odds behind its data', () => {
  const examples = GRID.flatMap((input) => {
    const share = 1 / (1 + Math.exp(-truth(input)));
    return [0, 1].map((target) => ({ ...input, target, weight: 100 * (target ? share : 1 - share) }));
  });
  expect(fitLayer(examples, { output: 'log-odds', penalty: 0 })).toEqual({
    bias: expect.closeTo(0.5, 2),
    stock: expect.closeTo(1.5, 2),
    weights: [expect.closeTo(-2, 2)],
  });
});

test('no row is answered by a model that saw its person', () => {
  const rows = [...'abcdefgabcdefg'].map((person) => ({ person }));
  const answers = answerHeldOut(rows, (training) => (row) => ({ row, training }));
  expect(answers.map(({ row }) => row)).toEqual(rows);
  for (const { row, training } of answers) {
    expect(training).not.toContainEqual(row);
    expect(training.length).toBeGreaterThanOrEqual(10);
  }
});
