// The fixture is the DATA_DIR of a server built from commit aec443c, after this was done through its API: three people
// signed up, and one scanned twice; `nose` got two more releases, one stable and one a canary; `chin` was disabled; two
// accounts and a guest rated; and a visit was counted. Its made.json has the throwaway passwords. Never make it again
// with a later server.
import { callAuth, readKeys, startServer } from '@faceaura/test-support';
import { sql } from 'kysely';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { startPglite } from '../local/embedded-database';
import { startLocalAuth } from '../local/local-auth';
import { generateSecrets } from '../local/secrets';
import { migrate } from './migrate';
import { MIGRATIONS } from './migrations';

const archive = brotliDecompressSync(readFileSync(new URL('fixtures/data-1.0.0.tar.br', import.meta.url)));
let DATA_DIR: string;
let server;

beforeEach(() => {
  DATA_DIR = mkdtempSync(join(tmpdir(), 'faceaura-'));
  execFileSync('tar', ['-x', '-f', '-', '-C', DATA_DIR], { input: archive });
});

afterEach(async () => {
  await server?.stop();
  rmSync(DATA_DIR, { recursive: true });
});

test('the migrations keep every value of every row', async () => {
  const { db, connection } = await startPglite({ folder: join(DATA_DIR, 'database') });
  const read = async (table: string) => (await sql`select * from ${sql.id('faceaura', table)}`.execute(db)).rows;
  const tables = (await db.introspection.getTables()).filter(({ schema }) => schema === 'faceaura');
  const before = await Promise.all(tables.map(async ({ name }) => ({ name, rows: await read(name) })));
  expect(await read('kysely_migration')).toHaveLength(5);

  await migrate(db);
  expect(await read('kysely_migration')).toHaveLength(Object.keys(MIGRATIONS).length);
  expect(before).toHaveLength(11);
  for (const { name, rows } of before) {
    expect([name, rows.length]).not.toEqual([name, 0]);
    const after = await read(name);
    expect([name, after.length]).toEqual([name, rows.length]);
    for (const row of rows) expect(after).toContainEqual(expect.objectContaining(row));
  }

  // The auth server checks its own tables at each start, and must leave our trigger on them.
  await startLocalAuth(connection, { siteUrl: 'http://localhost', secrets: generateSecrets() });
  expect((await sql`select from pg_trigger where tgname = 'faceaura_guard_password'`.execute(db)).rows).toHaveLength(1);
  await connection.close();
});

test('the server opens it with its accounts, quota, releases, ratings and totals', async () => {
  const made = JSON.parse(readFileSync(join(DATA_DIR, 'made.json'), 'utf8'));
  server = await startServer({ DATA_DIR, REMOTES_DIR: join(DATA_DIR, 'none') });
  const authServer = { url: server.url, ...(await readKeys(DATA_DIR)) };
  const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
  const get = async (path: string, headers = {}) => (await fetch(server.url + path, { headers })).json();
  const signIn = async (grant: string, body: object) =>
    (await callAuth(authServer, `/token?grant_type=${grant}`, { body })).json();

  const session = await signIn('refresh_token', { refresh_token: made.member.refreshToken });
  expect(session.user).toMatchObject({ email: made.member.email, user_metadata: { full_name: 'आशा राव' } });
  const member = bearer(session.access_token);
  const admin = bearer((await signIn('password', made.admin)).access_token);
  const premium = bearer((await signIn('password', made.premium)).access_token);
  expect(await get('/api/quota', premium)).toMatchObject({ userType: 'premium' });
  const quota = await get('/api/quota', member);
  const isSameDay = Date.parse(quota.resetTime) - Date.parse(made.at) < 86_400_000;
  expect(quota).toMatchObject({ userType: 'free', scansLeft: isSameDay ? 1 : 3 });

  const { tools } = await get('/api/registry?bucket=99');
  const served = await Promise.all(
    Array.from({ length: 100 }, async (_, bucket) => (await get(`/api/registry?bucket=${bucket}`)).tools[0].version),
  );
  expect(tools.map(({ id }) => id)).toEqual(['nose']);
  expect(served.sort()).toEqual([...Array(90).fill('1.1.0'), ...Array(10).fill('1.2.0')]);
  expect(await (await fetch(server.url + tools[0].entry)).text()).toBe(`// ${tools[0].version}`);
  expect((await get('/api/tools/nose', bearer(made.token))).releases).toHaveLength(3);

  const approved = { tool: 'nose', stars: 4, comment: 'बहुत अच्छा 👍', language: 'hi' };
  expect(await get('/api/reviews/mine', member)).toMatchObject([approved]);
  expect(await get('/api/reviews/mine', { 'x-browser-id': made.browserId })).toMatchObject([{ comment: 'Muy lento' }]);
  expect((await get('/api/reviews')).reviews).toMatchObject([approved]);
  expect(await (await fetch(server.url)).text()).toContain('"reportCount":2');
  expect((await get('/api/admin/reviews?status=pending', admin)).reviews).toMatchObject([{ stars: 2 }]);
}, 180_000);
