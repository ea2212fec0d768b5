import { expect, test } from '@jest/globals';
import { Matrix } from 'ml-matrix';
import { dealFolds, splitFold } from './folds';
import { lookAlikeGroups } from './look-alikes';

test('photos of one person share a group, even when they differ most in a way that one person’s photos do', () => {
  const [person, smile] = [
    [0, 0, 0, 1, 1, 2, 2],
    [0, 5, 9, 0, 9, 5, 9],
  ];
  const groups = lookAlikeGroups(
    person.map((who, index) => [who, smile[index]]),
    Matrix.diag([0.01, 25]),
  );
  expect(groups.map((group) => groups.indexOf(group))).toEqual([0, 0, 0, 3, 3, 5, 5]);
});

test('no group lies on both sides of a fold, and every row is held out once', () => {
  const groups = Array.from({ length: 200 }, (_, index) => (index * 7) % 31);
  const folds = dealFolds(groups, 10, 1);
  const splits = Array.from({ length: 10 }, (_, fold) => splitFold(groups, folds, fold));
  for (const { kept, heldOut } of splits) expect(heldOut.filter((group) => kept.includes(group))).toEqual([]);
  expect(splits.flatMap(({ heldOut }) => heldOut)).toHaveLength(200);
  expect(dealFolds(groups, 10, 2)).not.toEqual(folds);
});
