import { jest } from '@jest/globals';
import fc from 'fast-check';
import { REPORT } from './testing/report';
import { isKeptResult, LARGEST_RESULT_BYTES, MOST_RESULTS, newestFirst } from './kept-result';
import { ProfileError } from './profile-error';
import { LARGEST_FILE_MB, readProfile, writeProfile } from './profile-file';
import { kept } from './testing/kept';

const RESULTS = [kept('a'), kept('b', 1)];
const FILE = writeProfile(RESULTS);

const read = async (content) => (await readProfile(new Blob([content]))).results;
const refusalOf = (content) => read(content).catch((error) => (error instanceof ProfileError ? error : { error }));

function edited(edit: (file) => unknown): string {
  const file = JSON.parse(FILE);
  edit(file);
  return JSON.stringify(file);
}

const RESAVED = {
  'as exported': (text) => text,
  'with a byte-order mark': (text) => `\ufeff${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'indented by an editor': (text) => JSON.stringify(JSON.parse(text), null, '\t'),
};

const words = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('</script>', '"__proto__":', 'a\r\nb', '\ufeff', '\ud83d', 'constructor', '{{name}} $t(x)'),
);
const figure = fc.double({ min: -1e6, max: 1e6, noNaN: true });
const byWord = (value) => fc.dictionary(words, value, { maxKeys: 3 }).filter((map) => !Object.hasOwn(map, '__proto__'));
const anyResult = fc
  .record({
    id: fc.uuid(),
    daysAgo: fc.nat(3),
    isLeftOut: fc.boolean(),
    photoKey: fc.option(words, { nil: undefined }),
    texts: byWord(words),
    report: fc.record({
      verdict: words,
      scores: fc.option(byWord(figure), { nil: undefined }),
      metrics: byWord(fc.record({ value: figure, unit: fc.constantFrom('mm', 'ratio'), low: figure, high: figure })),
      addedByALaterTool: fc.array(words),
    }),
  })
  .map(({ id, daysAgo, report, texts, ...rest }) => {
    const each = kept(id, daysAgo, report as object, rest);
    // As the Keep button stores it.
    return JSON.parse(JSON.stringify({ ...each, result: { ...each.result, texts: { hi: texts } } }));
  });
const anyProfile = fc.uniqueArray(anyResult, { selector: ({ id }) => id, maxLength: 5 });

test('any profile survives export and import unchanged, however the file was saved again', async () => {
  const property = fc.asyncProperty(anyProfile, fc.constantFrom(...Object.values(RESAVED)), async (results, resave) => {
    const file = writeProfile(results);
    const imported = await read(resave(file));
    expect(imported).toEqual(newestFirst(results));
    expect(writeProfile(imported.toReversed())).toBe(file);
  });
  await fc.assert(property, { seed: 81, numRuns: 200 });
});

test('a file that is cut anywhere is refused', async () => {
  const bytes = Buffer.from(FILE.trimEnd());
  const property = fc.asyncProperty(fc.integer({ min: 80, max: bytes.length - 1 }), async (length) => {
    expect(await refusalOf(bytes.subarray(0, length))).toMatchObject({ fault: 'cut-short' });
  });
  await fc.assert(property, { seed: 82, numRuns: 400 });
});

test('any value put anywhere in a file gives results that can be drawn, or a refusal with a cause', async () => {
  const pathsIn = (value, path: string[] = []) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [...path, key],
      ...pathsIn(inner, [...path, key]),
    ]);
  const ends = new Set();
  const anyPath = fc.constantFrom<string[]>(...pathsIn(JSON.parse(FILE)));
  const property = fc.asyncProperty(anyPath, fc.option(fc.jsonValue(), { nil: undefined }), async (path, value) => {
    const content = edited((file) => (path.slice(0, -1).reduce((at, key) => at[key], file)[path.at(-1)!] = value));
    const end = await refusalOf(content);
    expect(Array.isArray(end) ? end.every(isKeptResult) : end instanceof ProfileError).toBe(true);
    ends.add(end instanceof ProfileError ? end.fault : 'read');
  });
  await fc.assert(property, { seed: 83, numRuns: 600 });
  expect([...ends]).toEqual(expect.arrayContaining(['read', 'damaged', 'foreign']));
});

test('the first version of the format stays readable', async () => {
  const file = `{"format":"faceaura-profile","version":1,"results":[{"version":1,"id":"x","isLeftOut":true,"result":
    {"version":1,"id":"x","createdAt":"2027-01-09T18:20:11.000Z","options":{},"texts":{},"report":{"schemaVersion":1,
    "tool":"t","toolVersion":"1.0.0","verdict":"v","metrics":{},"warnings":[],"recommendations":[]}}}]}`;
  expect(await read(file)).toEqual(JSON.parse(file).results);
});

const metricsOf = (file) => file.results[1].result.report.metrics;

test.each([
  ['nothing', ' \r\n', { fault: 'empty' }],
  ['a photo', Buffer.from('ffd8ffe000104a464946', 'hex'), { fault: 'foreign' }],
  ['a spreadsheet', 'shape;width\r\noval;1,4', { fault: 'foreign' }],
  ['other JSON', '[1, 2]', { fault: 'foreign' }],
  ['null', 'null', { fault: 'foreign' }],
  ['a downloaded report', JSON.stringify(REPORT), { fault: 'single-report' }],
  ['Windows-1252', Buffer.from(FILE.replaceAll('अंडाकार', '???'), 'latin1'), { fault: 'encoding' }],
  ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le'), { fault: 'encoding' }],
  ['a newer file', edited((file) => (file.version = 2)), { fault: 'newer' }],
  ['a newer result', edited((file) => (file.results[1].result.report.schemaVersion = 2)), { fault: 'newer' }],
  ['no list', edited((file) => delete file.results), { fault: 'damaged', details: { field: 'results' } }],
  [
    'text for a number',
    edited((file) => (metricsOf(file).length.value = '1')),
    { fault: 'damaged', details: { field: 'results[1].result.report.metrics.length.value' } },
  ],
  ['a figure that would overflow', edited((file) => (metricsOf(file).length.high = 1e308)), { fault: 'damaged' }],
  ['a key that the schema skips', FILE.replace('"metrics":{', '"metrics":{"__proto__":5,'), { fault: 'damaged' }],
  [
    'a result that is too large',
    edited((file) => (file.results[0].result.texts.en.a = 'x'.repeat(LARGEST_RESULT_BYTES))),
    { fault: 'result-too-large' },
  ],
  [
    'too many results',
    edited((file) => (file.results = Array(MOST_RESULTS + 1).fill(RESULTS[0]))),
    { fault: 'full', details: { total: 101, limit: 100 } },
  ],
])('%s is refused with its cause', async (_name, content, refusal) => {
  expect(await refusalOf(content)).toMatchObject(refusal);
});

test('a file over the limit is refused before it is read, and one at the limit is read', async () => {
  const padding = Buffer.alloc(LARGEST_FILE_MB * 1e6 - Buffer.byteLength(FILE), ' ');
  expect((await readProfile(new Blob([FILE, padding]))).results).toEqual(RESULTS);

  const file = new Blob([FILE, padding, ' ']);
  const reading = jest.spyOn(file, 'arrayBuffer');
  await expect(readProfile(file)).rejects.toMatchObject({ fault: 'file-too-large', details: { size: 36, limit: 35 } });
  expect(reading).not.toHaveBeenCalled();
});

test('the fullest profile can be imported again', async () => {
  const fullest = Array.from({ length: MOST_RESULTS }, (_, index) => {
    const each = kept(String(index), index, { notes: [''] });
    each.result.report.notes = ['x'.repeat(LARGEST_RESULT_BYTES - Buffer.byteLength(JSON.stringify(each)))];
    return each;
  });
  expect(await read(writeProfile(fullest))).toHaveLength(MOST_RESULTS);
});

test('answers travel with the results, and a file without any has none', async () => {
  const preferences = { wants: ['cut' as const], answers: { texture: 'coily' } };
  expect(await readProfile(new Blob([writeProfile(RESULTS, preferences)]))).toEqual({ results: RESULTS, preferences });
  expect((await readProfile(new Blob([FILE]))).preferences).toEqual({ wants: [], answers: {} });
});
