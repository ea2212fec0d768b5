import { onceForEach } from './once-for-each';

test('it works once for each object, also when handed to map', () => {
  let runs = 0;
  const sizeOf = onceForEach((list) => (runs++, list.length));
  const [short, long] = [[1], [1, 2]];
  expect([short, long, short].map(sizeOf)).toEqual([1, 2, 1]);
  expect(runs).toBe(2);
});

test('each pair has its own answer', () => {
  const join = onceForEach((first, second) => [...first, ...second]);
  const [a, b, c] = [['a'], ['b'], ['c']];
  expect([join(a, b), join(a, c)]).toEqual([
    ['a', 'b'],
    ['a', 'c'],
  ]);
  expect(join(a, b)).toBe(join(a, b));
});
