import { liveFigure } from './live-figure';

test('many pages share one reading', async () => {
  let readings = 0;
  const figure = liveFigure(async () => ++readings, 60_000);
  expect(await Promise.all([figure(), figure(), figure()])).toEqual([1, 1, 1]);
});

test('a database that fails or hangs leaves pages with the last figure', async () => {
  const answers = [
    () => Promise.resolve(7),
    () => Promise.reject(new Error('down')),
    () => new Promise(() => undefined),
  ];
  const figure = liveFigure(() => answers.shift()!(), 0);
  expect([await figure(), await figure(), await figure()]).toEqual([7, 7, 7]);
  expect(answers).toEqual([]);
});
