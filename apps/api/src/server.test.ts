import { callAuth, readKeys, runAdmin, signUp, startServer, type RunningServer } from '@faceaura/test-support';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let parent: string;
let DATA_DIR: string;
let server: RunningServer;

beforeAll(async () => {
  parent = await mkdtemp(join(tmpdir(), 'faceaura-'));
  DATA_DIR = join(parent, 'मेरा data');
  // What a first start leaves behind when it is killed.
  await mkdir(join(DATA_DIR, 'database'), { recursive: true });
  await writeFile(join(DATA_DIR, 'database/PG_VERSION'), '17');
  await writeFile(join(DATA_DIR, 'database.unfinished'), '');
  server = await startServer({ DATA_DIR, METRICS_TOKEN: 'for-prometheus' });
}, 180_000);

afterAll(async () => {
  await server.stop();
  await rm(parent, { recursive: true });
});

const get = (path: string, headers = {}) => fetch(server.url + path, { headers, redirect: 'manual' });
const authServer = async () => ({ url: server.url, ...(await readKeys(DATA_DIR)) });
const quotaOf = async (user) => (await get('/api/quota', user.headers)).json();

async function builtAddresses() {
  const html = await (await get('/')).text();
  const { tools } = await (await get('/api/registry')).json();
  return {
    script: /\/assets\/main[\w.]+\.js/.exec(html)![0],
    worker: /"visionWorkerUrl":"(.*?)"/.exec(html)![1],
    entry: tools[0].entry,
  };
}

test('it prints its address, and keeps its secrets from other users', async () => {
  expect(server.output()).toContain(server.url);
  expect((await stat(join(DATA_DIR, 'secrets.json'))).mode & 0o077).toBe(0);
  expect(await (await get('/')).text()).not.toContain((await readKeys(DATA_DIR)).secretKey);
});

test('hashed files are immutable and compressed, and every answer carries the policy', async () => {
  const hashed = Object.values(await builtAddresses());
  for (const path of hashed) {
    for (const encoding of ['br', 'gzip']) {
      const response = await get(path, { 'accept-encoding': encoding });
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'cache-control': expect.stringContaining('immutable'),
        'content-encoding': encoding,
        'content-type': expect.stringContaining('javascript'),
        vary: expect.stringMatching(/accept-encoding/i),
      });
      expect(await response.text()).toBe(await (await get(path, { 'accept-encoding': 'identity' })).text());
    }
  }
  expect((await get(hashed[1])).headers.get('connection-allowlist')).toBe('("*://*:*/vision/*")');
  for (const path of [...hashed, '/', '/no-such-page', '/api/none', '/dev/mail']) {
    const policy = (await get(path)).headers.get('content-security-policy');
    expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
    expect(policy).toContain("connect-src 'self';");
  }
});

test('pages and texts are compressed and revalidated', async () => {
  for (const path of ['/hi', '/locales/es/pages.json']) {
    const { headers } = await get(path, { 'accept-encoding': 'br' });
    expect([headers.get('cache-control'), headers.get('content-encoding')]).toEqual(['public, no-cache', 'br']);
    const again = { 'accept-encoding': 'br', 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' };
    expect((await get(path, again)).status).toBe(304);
  }
  expect(await (await get('/robots.txt')).text()).toContain(`Sitemap: ${server.url}/sitemap.xml`);
});

test('no file outside a served folder can be named', async () => {
  for (const path of [
    '/vision/..%2fapi/main.js',
    '/vision/%2e%2e%2fapi%2fmain.js',
    '/locales/..%5c..%5cserver/render.cjs',
  ]) {
    expect([path, (await get(path)).ok]).toEqual([path, false]);
  }
});

test('a missing file is a plain 404 that nothing caches, and a missing page is a page', async () => {
  const { entry } = await builtAddresses();
  const gone = [entry.replace('remoteEntry', 'gone'), '/assets/gone.js', '/vision/gone', '/locales/fr/common.json'];
  for (const path of [...gone, '/gone.png', '/api/gone']) {
    const response = await get(path, { accept: 'text/html' });
    expect([path, response.status, response.headers.get('cache-control'), await response.json()]).toEqual([
      path,
      404,
      'no-store',
      { message: expect.any(String) },
    ]);
  }
  const page = await get('/gone.html');
  expect([page.status, page.headers.get('content-type')]).toEqual([404, 'text/html; charset=utf-8']);
});

test('/metrics counts requests by route and releases by tool, for the holder of its token', async () => {
  await get('/api/registry/age-detector/a-secret-pass');
  expect([(await get('/metrics')).status, (await get('/metrics', { authorization: 'Bearer for' })).status]).toEqual([
    401, 401,
  ]);
  const text = await (await get('/metrics', { authorization: 'Bearer for-prometheus' })).text();
  expect(text).toContain('_seconds_count{method="GET",route="/api/registry/:toolId/:pass",status="404"} 1');
  expect(text).toMatch(/^faceaura_release_percent\{tool="age-detector",version="[\d.]+",role="stable"\} 100$/m);
  expect(text).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(text).not.toContain('a-secret-pass');
});

test('a second server on the same folder stops with a clear message, and the first goes on', async () => {
  await expect(startServer({ DATA_DIR })).rejects.toThrow(/DATA_DIR \(.*\) is in use by another FaceAura server/);
  expect((await get('/api/health')).status).toBe(200);
});

test('accounts, sessions, counts and grants survive kill -9, and the admin command works with or without a server', async () => {
  const user = await signUp(await authServer());
  await fetch(`${server.url}/api/quota/scans`, {
    method: 'POST',
    headers: { ...user.headers, 'content-type': 'application/json' },
    body: JSON.stringify({ scanId: randomUUID(), tool: 'age-detector' }),
  });
  await expect(runAdmin({ DATA_DIR }, 'grant', user.email.slice(1), 'admin')).rejects.toThrow('No account has');
  expect(await runAdmin({ DATA_DIR }, 'grant', user.email.toUpperCase(), 'premium')).toContain('is now premium');
  const { resetTime, userType } = await quotaOf(user);
  expect(userType).toBe('premium');

  await server.stop('SIGKILL');
  await runAdmin({ DATA_DIR }, 'revoke', user.email, 'premium');
  server = await startServer({ DATA_DIR });
  expect((await get('/metrics', { authorization: 'Bearer for-prometheus' })).status).toBe(404);

  const after = await quotaOf(user);
  // Midnight may pass during the test.
  expect(after).toMatchObject({ userType: 'free', scansLeft: after.resetTime === resetTime ? 2 : expect.any(Number) });
  const { email, password } = user;
  expect((await callAuth(await authServer(), '/token?grant_type=password', { body: { email, password } })).ok).toBe(
    true,
  );
}, 180_000);

test('asked to stop, it finishes the call under way and gives the folder back', async () => {
  const { publishableKey } = await readKeys(DATA_DIR);
  const headers = { apikey: publishableKey, 'content-type': 'application/json', expect: '100-continue' };
  const call = request(`${server.url}/auth/v1/recover`, { method: 'POST', headers, agent: false });
  call.flushHeaders();
  await once(call, 'continue');

  const stopped = server.stop();
  while (
    await get('/api/health').then(
      ({ ok }) => ok,
      () => false,
    )
  );
  const [response] = await once(call.end('{"email":"nobody@example.com"}'), 'response');
  expect(response.resume().statusCode).toBe(200);
  await stopped;
  await expect(stat(join(DATA_DIR, 'lock.sock'))).rejects.toThrow('ENOENT');
});
