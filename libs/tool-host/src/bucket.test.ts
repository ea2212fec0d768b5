import { jest } from '@jest/globals';
import { rolloutBucket } from './bucket';

test('each hundredth of the random numbers is one bucket, which the browser keeps', () => {
  const random = jest.spyOn(Math, 'random');
  for (let bucket = 0; bucket < 100; bucket++) {
    const kept = new Map();
    const storage = { getItem: (key) => kept.get(key), setItem: (key, value) => kept.set(key, value) };
    random.mockReturnValueOnce((bucket + 0.99) / 100);
    expect([rolloutBucket(storage), rolloutBucket(storage)]).toEqual([bucket, bucket]);
  }
});
