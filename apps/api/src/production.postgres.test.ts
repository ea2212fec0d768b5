import {
  createTestPostgres,
  productionSettings,
  readKeys,
  runAdmin,
  signUp,
  startServer,
} from '@faceaura/test-support';
import { randomUUID } from 'node:crypto';

const describeOnPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;

describeOnPostgres('two production servers that start together on an empty PostgreSQL database', () => {
  let supabase, database, settings;
  let servers = [];

  beforeAll(async () => {
    [supabase, database] = await Promise.all([startServer(), createTestPostgres()]);
    settings = await productionSettings(supabase, database.url);
    servers = await Promise.all([startServer(settings), startServer(settings)]);
  }, 240_000);

  afterAll(async () => {
    await Promise.all([supabase, ...servers].map((server) => server.stop()));
    await database.drop();
  });

  const newUser = async () => signUp({ url: supabase.url, ...(await readKeys(supabase.dataDir)) });
  const scan = (user, index: number, scanId = randomUUID()) =>
    fetch(`${servers[index % 2].url}/api/quota/scans`, {
      method: 'POST',
      headers: { ...user.headers, 'content-type': 'application/json' },
      body: JSON.stringify({ scanId, tool: 'face-shape-detector', timeZone: 'Asia/Kolkata' }),
    });

  test('grant exactly 3 of 50 simultaneous scans by one free user', async () => {
    // The second round finds the connection pools full, so its calls overlap the most.
    for (const user of [await newUser(), await newUser()]) {
      const answers = await Promise.all(Array.from({ length: 50 }, (_, index) => scan(user, index)));
      expect(answers.map(({ status }) => status).sort()).toEqual([...Array(3).fill(200), ...Array(47).fill(429)]);
      expect(await database.query(`select used from faceaura.quota_days where account_id = '${user.id}'`)).toEqual([
        { used: 3 },
      ]);
    }
  });

  test('count a scan that reaches both of them once', async () => {
    const [user, scanId] = [await newUser(), randomUUID()];
    const answers = await Promise.all(Array.from({ length: 10 }, (_, index) => scan(user, index, scanId)));
    for (const answer of answers) expect(await answer.json()).toMatchObject({ scansLeft: 2 });
  });

  test('follow the admin command, and a deletion made through the other', async () => {
    const user = await newUser();
    await scan(user, 0);
    await runAdmin(settings, 'grant', user.email, 'premium');
    expect(await (await scan(user, 1)).json()).toMatchObject({ userType: 'premium' });

    const deletion = await fetch(`${servers[0].url}/api/user/account`, { method: 'DELETE', headers: user.headers });
    expect([deletion.status, (await scan(user, 1)).status]).toEqual([200, 401]);
    expect(await database.query(`select from faceaura.accounts where id = '${user.id}'`)).toEqual([]);
  });

  test('serve no outbox or auth server of their own, and let pages call Supabase', async () => {
    const [{ url }] = servers;
    for (const path of ['/dev/mail', '/dev/mail.json', '/auth/v1/settings']) {
      expect((await fetch(url + path)).status).toBe(404);
    }
    const page = await fetch(url);
    expect(page.headers.get('content-security-policy')).toContain(`connect-src 'self' ${supabase.url};`);
    expect(await page.text()).not.toContain(settings.SUPABASE_SECRET_KEY);
  });

  test('outlive the loss of their database connections', async () => {
    const user = await newUser();
    await database.query(`select pg_terminate_backend(pid, 10000) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`);
    expect([(await scan(user, 0)).status, (await scan(user, 1)).status]).toEqual([200, 200]);
  });

  test('drain after SIGTERM: the health check fails, and pages are still served', async () => {
    const server = await startServer({ ...settings, DRAIN_SECONDS: '600' });
    const stopped = server.stop();
    while ((await fetch(`${server.url}/api/health`)).status !== 503);
    const page = await fetch(server.url);
    expect([page.status, page.headers.get('connection')]).toEqual([200, 'close']);
    await Promise.all([server.stop('SIGINT'), stopped]);
  });

  test('refuse to start on a missing database, or on one from a newer version', async () => {
    await expect(startServer({ ...settings, DATABASE_URL: `${database.url}_gone` })).rejects.toThrow('DATABASE_URL');
    await database.query(`insert into faceaura.kysely_migration values ('999-future', '2100-01-01T00:00:00.000Z')`);
    await expect(startServer(settings)).rejects.toThrow('another version of FaceAura');
  });
});
