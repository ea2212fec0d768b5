import { photoRecordSchema, resultRecordSchema } from '@faceaura/contract';
import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { DayStore } from './day-store';
import { memoryDatabase, resultRecord } from './testing/records';

const isResultRecord = (value: unknown) => resultRecordSchema.safeParse(value).success;
const isPhotoRecord = (value: unknown) => photoRecordSchema.safeParse(value).success;
const idsOf = (store: DayStore) => store.day.results.map(({ id }) => id);

test('what one page keeps, the next one and the other tabs have', async () => {
  const database = memoryDatabase();
  const otherTab = new DayStore(memoryDatabase());
  const store = new DayStore(database, (change) => otherTab.receive(change));
  await store.keep({ shelf: 'results', record: resultRecord('first', new Date(1000)) });
  await store.keep({ shelf: 'results', record: resultRecord('second', new Date(2000)) });

  const nextPage = new DayStore(database);
  await nextPage.loaded;
  expect([store, otherTab, nextPage].map(idsOf)).toEqual(Array(3).fill(['second', 'first']));
});

test('a hundred results leave the latest sixty, in memory and on disk', async () => {
  const database = memoryDatabase();
  const store = new DayStore(database);
  for (let index = 0; index < 100; index++) {
    await store.keep({ shelf: 'results', record: resultRecord(`r${index}`, new Date(index)) });
  }
  expect(idsOf(store)).toHaveLength(60);
  expect([...database.shelves.results.keys()].reverse()).toEqual(idsOf(store));
});

test('a burst of revisions is written once, as the last', async () => {
  const database = memoryDatabase();
  const write = jest.spyOn(database, 'write');
  const store = new DayStore(database);
  const revisions = Array.from({ length: 50 }, () => resultRecord('dragged'));
  await Promise.all(revisions.map((record) => store.keep({ shelf: 'results', record })));
  expect(write).toHaveBeenCalledTimes(1);
  expect(database.shelves.results.get('dragged')).toBe(revisions.at(-1));
});

test('a database that refuses everything loses nothing from the page, and says what is unsaved', async () => {
  const refuse = () => Promise.reject(new Error('Blocked'));
  const store = new DayStore({ read: refuse, write: refuse });
  await store.loaded;
  await store.keep({ shelf: 'results', record: resultRecord('mine') });
  expect(store.day).toMatchObject({ isLoaded: true, unsavedIds: ['mine'], results: [{ id: 'mine' }] });
});

test('erasing earlier days spares today, and erasing all beats a read that is under way', async () => {
  const database = memoryDatabase();
  const store = new DayStore(database);
  await store.keep({ shelf: 'results', record: resultRecord('old', new Date(0)) });
  await store.keep({ shelf: 'results', record: resultRecord('new') });
  store.forget((moment) => moment.getTime() > 0);
  expect(idsOf(store)).toEqual(['new']);

  const loading = new DayStore(database);
  loading.forget(undefined);
  await loading.loaded;
  expect(idsOf(loading)).toEqual([]);
});

test('a stored record is read only if it is whole and of a known version', () => {
  const record = resultRecord('mine');
  const { result } = record;
  const withReport = (change: object) => ({
    ...record,
    result: { ...result, report: { ...result.report, ...change } },
  });
  expect([record, withReport({ addedLater: true })].every(isResultRecord)).toBe(true);
  expect(
    [
      { ...record, version: 2 },
      { ...record, result: { ...result, createdAt: 'yesterday' } },
      withReport({ metrics: { length: { value: NaN, unit: 'ratio' } } }),
      withReport({ recommendations: [{ id: 'glasses' }] }),
    ].some(isResultRecord),
  ).toBe(false);
  fc.assert(
    fc.property(fc.anything(), (value) => !isResultRecord(value) && !isPhotoRecord(value)),
    { seed: 1 },
  );
});

test('a photo with a result outlasts newer ones that have none', async () => {
  const store = new DayStore(memoryDatabase());
  await store.keep({ shelf: 'results', record: { ...resultRecord('paid'), photoId: 'p0' } });
  for (let index = 0; index < 10; index++) {
    const photo = { id: `p${index}`, blob: new Blob(), width: 1, height: 1 };
    const usedAt = new Date(index).toISOString();
    await store.keep({ shelf: 'photos', record: { version: 1, id: photo.id, usedAt, photo } });
  }
  expect(store.day.photos.map(({ id }) => id)).toEqual(['p9', 'p8', 'p7', 'p6', 'p5', 'p4', 'p0']);
});
