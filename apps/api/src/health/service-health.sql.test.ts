import { freePort } from '@faceaura/test-support';
import { connectPostgres } from '../database/postgres';
import { AuthService } from '../identity/auth-service';
import { startTestApi, type TestApi } from '../testing/test-api';
import { createHealthCheck } from './service-health';

let api: TestApi;
beforeAll(async () => void (api = await startTestApi()), 120_000);
afterAll(() => api.close());

test('anyone learns that the services are up, and nothing more', async () => {
  const { status, body } = await api.call('GET', '/api/health/services');
  expect([status, body]).toEqual([200, { api: 'up', database: 'up', auth: 'up' }]);
});

test('a database that refuses connections is down', async () => {
  const db = connectPostgres(`postgres://127.0.0.1:${await freePort()}/none`, () => undefined);
  expect(await createHealthCheck({ ...api.services, db })()).toEqual({ api: 'up', database: 'down', auth: 'up' });
  await db.destroy();
});

test('an auth service that hangs is down, is asked once for all callers, and is up when it answers again', async () => {
  let calls = 0;
  const auth = new AuthService(
    (path, init) => (++calls === 1 ? new Promise(() => undefined) : api.services.localAuth!.send(path, init)),
    api.secrets,
  );
  const check = createHealthCheck({ db: api.db, auth });
  expect(await Promise.all([check(), check()])).toMatchObject([{ auth: 'down' }, { auth: 'down' }]);
  expect(calls).toBe(1);
  expect((await check()).auth).toBe('up');
}, 60_000);
