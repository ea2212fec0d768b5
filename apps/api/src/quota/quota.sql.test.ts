import { callAuth } from '@faceaura/test-support';
import { randomUUID } from 'node:crypto';
import { startTestApi, type TestApi } from '../testing/test-api';
import { countScan, readDay } from './scan-counter';

let api: TestApi;
beforeAll(async () => (api = await startTestApi()));
afterAll(() => api.close());

const scan = (user, changes = {}) =>
  api.call('POST', '/api/quota/scans', user, {
    scanId: randomUUID(),
    tool: 'face-shape-detector',
    timeZone: 'Asia/Kolkata',
    ...changes,
  });
const quota = async (user) => (await api.call('GET', '/api/quota?timeZone=Asia/Kolkata', user)).body;

test('a free user gets three scans, then a refusal that says when they reset', async () => {
  const user = await api.signUp();
  const before = await api.call('GET', '/api/quota?timeZone=Asia/Kolkata', user);
  expect(before.body).toMatchObject({ canScan: true, scansLeft: 3, isUnlimited: false, userType: 'free' });
  expect(before.headers.get('cache-control')).toBe('no-store');

  for (const scansLeft of [2, 1, 0]) expect((await scan(user)).body).toMatchObject({ scansLeft });
  const refused = await scan(user);
  expect(refused.status).toBe(429);
  expect(refused.body).toMatchObject({
    message: 'No scans are left today.',
    canScan: false,
    resetTime: expect.stringMatching(/T18:30:00.000Z$/),
  });
  for (const timeZone of ['Pacific/Kiritimati', 'Etc/GMT+12', 'UTC']) {
    expect((await scan(user, { timeZone })).status).toBe(429);
  }
});

test('a repeated call counts once, even when it was the last scan', async () => {
  const user = await api.signUp();
  await scan(user);
  await scan(user);
  const scanId = randomUUID();
  const answers = await Promise.all([1, 2, 3].map(() => scan(user, { scanId })));
  expect(answers.map((answer) => [answer.status, answer.body.scansLeft])).toEqual(Array(3).fill([200, 0]));
});

test('simultaneous scans, amid sign-ins that fail and roll back, grant exactly three', async () => {
  const user = await api.signUp();
  const wrongCode = () =>
    callAuth(api.authServer, '/verify', { body: { type: 'signup', email: user.email, token: '0' } });
  const answers = await Promise.all(Array.from({ length: 20 }, () => Promise.all([scan(user), wrongCode()])));
  expect(answers.filter(([answer]) => answer.status === 200)).toHaveLength(3);
  expect(await quota(user)).toMatchObject({ scansLeft: 0 });
});

test('premium is unlimited from the moment it is granted, until it is revoked', async () => {
  const user = await api.signUp('premium');
  for (let count = 0; count < 4; count++) expect((await scan(user)).status).toBe(200);
  expect(await quota(user)).toMatchObject({ canScan: true, scansLeft: -1, isUnlimited: true, userType: 'premium' });
  await api.services.auth.setGrant(user.id, 'premium', false);
  expect(await quota(user)).toMatchObject({ scansLeft: 3, userType: 'free' });
});

test('the count starts again at local midnight, and old scan ids are dropped', async () => {
  const visitor = { accountId: randomUUID(), timeZone: 'America/Mexico_City', limit: 1 };
  const scanAt = async (time, scanId = randomUUID()) =>
    (await countScan(api.db, { ...visitor, scanId, now: new Date(time) })).isGranted;
  const first = randomUUID();

  expect(await scanAt('2026-03-01T20:00Z', first)).toBe(true);
  expect(await scanAt('2026-03-02T05:59Z')).toBe(false);
  expect(await scanAt('2026-03-02T06:00Z', first)).toBe(true);
  expect(await readDay(api.db, { ...visitor, now: new Date('2026-03-02T06:00Z') })).toMatchObject({ used: 0 });
  expect(await scanAt('2026-03-02T06:00Z')).toBe(true);
  expect(await scanAt('2026-03-09T12:00Z')).toBe(true);
  const kept = await api.db
    .selectFrom('counted_scans')
    .selectAll()
    .where('account_id', '=', visitor.accountId)
    .execute();
  expect(kept).toEqual([{ account_id: visitor.accountId, scan_id: expect.any(String), day: '2026-03-09' }]);
});

test('a bad call names its fault and spends nothing', async () => {
  const user = await api.signUp();
  for (const [field, value] of Object.entries({ scanId: '7', timeZone: 'Mars/Olympus', tool: '<b>' })) {
    const answer = await scan(user, { [field]: value });
    expect([answer.status, answer.body]).toEqual([400, { message: expect.stringContaining(field) }]);
  }
  expect((await scan(user, { padding: 'x'.repeat(20_000) })).status).toBe(413);
  expect(await quota(user)).toMatchObject({ scansLeft: 3 });
});
