import { transform } from '@swc/core';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startTestApi } from '../testing/test-api';
import { startRegistry } from './registry';
import { forgetOldReporters } from './reporters';
import { seedBundled } from './seed-bundled';
import { bundle, makeRelease } from './testing/make-release';
import { startTeam } from './testing/team';
import { revokeTokens } from './tool-tokens';

const ALLOWED_ORIGIN = 'http://127.0.0.1:9';
const remotesDir = mkdtempSync(join(tmpdir(), 'faceaura-remotes-'));
let api;
let registry;

beforeAll(async () => {
  api = await startTestApi({ REMOTE_ORIGINS: ALLOWED_ORIGIN, TRUST_PROXY: '1' }, async (app, services) => {
    registry = await startRegistry(app, services, remotesDir);
  });
});

afterAll(async () => {
  await api.close();
  rmSync(remotesDir, { recursive: true });
});

const team = (id, ...versions) => startTeam(api, id, ...versions);

describe('publishing', () => {
  test('stores a release, and serves the tool only once it is promoted', async () => {
    const nose = await team('nose');
    expect((await nose.publish('1.0.0')).status).toBe(200);
    expect(await nose.served()).toBeUndefined();

    await nose.promote('1.0.0');
    const { entry } = await nose.served();
    const plain = await api.call('GET', entry, { headers: { 'accept-encoding': 'identity' } });
    expect([plain.body, plain.headers.get('cache-control')]).toEqual([
      '// 1.0.0',
      expect.stringContaining('immutable'),
    ]);
    const compressed = await api.call('GET', entry, { headers: { 'accept-encoding': 'gzip, br' } });
    expect([compressed.body, compressed.headers.get('content-encoding')]).toEqual(['// 1.0.0', 'br']);
    expect((await api.call('GET', entry.replace('remoteEntry', 'other'))).status).toBe(404);
  });

  test('takes the same bytes twice, and refuses other bytes under a used version', async () => {
    const ears = await team('ears', '1.0.0');
    expect((await ears.publish('1.0.0')).status).toBe(200);
    const changed = await ears.publish('1.0.0', { code: 'other' });
    expect([changed.status, changed.body.message]).toEqual([409, expect.stringContaining('other bytes')]);
    expect((await ears.status()).releases).toHaveLength(1);
  });

  test('refuses what a browser could not or may not load, with the reason', async () => {
    const chin = await team('chin');
    const { release, files } = makeRelease('chin', '1.0.0');
    const page = { 'page.html': release.integrity['texts/en.json'] };
    const cases = [
      [makeRelease('chin', '1.0.0', { contract: '^2.0.0' }), 'needs contract ^2.0.0'],
      [makeRelease('nose', '9.0.0'), 'a release of nose'],
      [{ release, files: { ...files, 'remoteEntry.js': 'AAAA' } }, 'remoteEntry.js does not match'],
      [{ release, files: { ...files, 'extra.js': 'AAAA' } }, 'extra.js has no integrity hash'],
      [{ release: { ...release, container: 'faceaura_nose_1' }, files }, 'container name'],
      [
        {
          release: { ...release, integrity: { ...release.integrity, ...page } },
          files: { ...files, 'page.html': 'e30=' },
        },
        'page.html cannot be served',
      ],
      [{ release, url: 'http://127.0.0.1:10/chin/' }, 'REMOTE_ORIGINS'],
      [makeRelease('chin', '1.0.0', { code: 'x'.repeat(5_100_000) }), 'the limit is'],
    ];
    for (const [body, reason] of cases) expect((await chin.post('releases', body)).body.message).toContain(reason);
    expect((await chin.status()).releases).toEqual([]);
  });

  test('registers a release that is hosted on an allowed origin', async () => {
    const neck = await team('neck');
    await neck.post('releases', { release: makeRelease('neck', '1.0.0').release, url: `${ALLOWED_ORIGIN}/neck` });
    await neck.promote('1.0.0');
    expect((await neck.served()).entry).toBe(`${ALLOWED_ORIGIN}/neck/remoteEntry.js`);
  });

  test('a token is good for its own tool until it is revoked', async () => {
    const [brows, lashes] = [await team('brows', '1.0.0'), await team('lashes')];
    const asOther = (path, body) => api.call('POST', `/api/tools/brows/${path}`, lashes.holder, body);
    expect((await asOther('releases', makeRelease('brows', '2.0.0'))).status).toBe(403);
    expect((await asOther('disable', {})).status).toBe(403);
    expect((await api.call('POST', '/api/tools/brows/disable')).status).toBe(401);
    expect((await api.call('POST', '/api/admin/tools/brows/disable', brows.holder)).status).toBe(401);

    expect(await revokeTokens(api.db, 'brows')).toBe(1);
    expect((await brows.publish('2.0.0')).status).toBe(401);
    expect(await brows.served()).toMatchObject({ version: '1.0.0' });
  });
});

describe('rolling out', () => {
  test('gives a canary to exactly its share of buckets, and keeps them when the share grows', async () => {
    const hair = await team('hair', '1.0.0');
    await hair.publish('1.1.0');
    const inCanary = async () => {
      const tools = await Promise.all(Array.from({ length: 100 }, (_, bucket) => hair.served(bucket)));
      return tools.flatMap(({ version }, bucket) => (version === '1.1.0' ? bucket : []));
    };
    await hair.promote('1.1.0', 30);
    const first = await inCanary();
    expect(first).toHaveLength(30);
    expect(await hair.served(first[0])).toMatchObject({ fallback: { version: '1.0.0' } });
    expect(await hair.served()).toMatchObject({ version: '1.0.0' });

    await hair.promote('1.1.0', 60);
    expect(await inCanary()).toEqual(expect.arrayContaining(first));
  });

  test('rolls back the canary, then a release at a time, and keeps serving old files', async () => {
    const skin = await team('skin', '1.0.0', '2.0.0');
    await skin.publish('3.0.0');
    await skin.promote('3.0.0', 50);
    const { entry } = await skin.served(0);
    for (const version of ['2.0.0', '1.0.0']) {
      await skin.post('rollback');
      expect(await skin.served(0)).toMatchObject({ version });
    }
    expect((await skin.post('rollback')).body.message).toContain('no earlier release');
    expect((await api.call('GET', entry)).body).toBe('// 3.0.0');
  });

  test('a disabled tool leaves the catalogue, and is paused if visitors have known it', async () => {
    const [teeth, gums] = [await team('teeth', '1.0.0'), await team('gums')];
    await gums.publish('1.0.0');
    for (const one of [teeth, gums]) await one.post('disable');
    expect(await teeth.served()).toBeUndefined();
    expect((await registry.catalogue()).map(({ id }) => id)).not.toContain('teeth');
    expect(await registry.paused()).toMatchObject([{ id: 'teeth', title: { hi: 'teeth' } }]);
    expect((await api.call('GET', '/api/registry')).body.paused).toEqual(['teeth']);

    await teeth.post('enable');
    expect([await teeth.served(), await registry.paused()]).toMatchObject([{ version: '1.0.0' }, []]);
  });

  test('of two rollbacks that expect one state, one is carried out', async () => {
    const tongue = await team('tongue', '1.0.0', '2.0.0', '3.0.0');
    const { state } = await tongue.status();
    const answers = await Promise.all([1, 2].map(() => tongue.post('rollback', { expect: state })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await tongue.served()).toMatchObject({ version: '2.0.0' });
  });

  test('no change is made to a state that has moved, and a load or a publication does not move it', async () => {
    const palate = await team('palate', '1.0.0');
    await palate.publish('2.0.0');
    const stale = (await palate.promote('2.0.0', 10)).body.state;
    const { state } = (await palate.promote('2.0.0', 20)).body;
    const admin = await api.signUp('admin');
    for (const action of ['promote', 'rollback', 'revoke', 'disable', 'enable']) {
      const answer = await api.call('POST', `/api/admin/tools/palate/${action}`, admin, {
        version: '2.0.0',
        expect: stale,
      });
      expect([action, answer.status, answer.body.message]).toEqual([
        action,
        409,
        expect.stringContaining('has changed'),
      ]);
    }
    await palate.report('2.0.0', true);
    await palate.publish('3.0.0');
    expect((await palate.post('rollback', { expect: state })).status).toBe(200);
  });

  test('simultaneous changes all take effect', async () => {
    const jaw = await team('jaw');
    const versions = Array.from({ length: 8 }, (_, minor) => `1.${minor}.0`);
    await Promise.all(versions.map((version) => jaw.publish(version)));
    await Promise.all([...versions.map((version) => jaw.promote(version)), jaw.post('disable')]);

    const { rollout } = await api.db.selectFrom('tools').select('rollout').where('id', '=', 'jaw').executeTakeFirst();
    expect(new Set([rollout.stable, ...rollout.earlier]).size).toBe(versions.length);
    expect(rollout.enabled).toBe(false);

    const rivals = await Promise.all(['a', 'b', 'c'].map((code) => jaw.publish('2.0.0', { code })));
    expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  });

  test('a server upgrade moves a tool along until someone has chosen its release', async () => {
    const cheeks = await team('cheeks');
    const upgradeTo = async (version) => {
      bundle(remotesDir, makeRelease('cheeks', version));
      await seedBundled(api.db, remotesDir);
      return (await cheeks.status()).releases.find(({ role }) => role === 'stable').version;
    };
    expect(await upgradeTo('1.0.0')).toBe('1.0.0');
    expect(await upgradeTo('1.1.0')).toBe('1.1.0');
    await cheeks.post('rollback');
    await cheeks.post('disable');
    expect(await upgradeTo('1.1.0')).toBe('1.0.0');
    expect(await upgradeTo('1.2.0')).toBe('1.0.0');
    expect(await cheeks.status()).toMatchObject({ enabled: false, releases: [{ version: '1.2.0' }, {}, {}] });
  });
});

describe('failing releases', () => {
  test('a canary that clearly fails more than the stable release is withdrawn, and the log says why', async () => {
    const lids = await team('lids', '1.0.0');
    await lids.publish('2.0.0');
    await lids.promote('2.0.0', 50);
    await lids.report('1.0.0', true, 10);
    await lids.report('2.0.0', false, 10, { 'sec-gpc': '1' });
    await lids.report('2.0.0', false, 4);
    expect(await lids.served(0)).toMatchObject({ version: '2.0.0' });

    await lids.report('2.0.0', false);
    expect(await lids.served(0)).toMatchObject({ version: '1.0.0' });
    const { entries } = (await api.call('GET', '/api/admin/audit', await api.signUp('admin'))).body;
    expect(entries[0]).toMatchObject({ tool: 'lids', action: 'withdraw', version: '2.0.0', evidence: { failures: 5 } });
    expect((await lids.status()).releases).toMatchObject([{ failures: 5 }, { loads: 10, meanLoadMs: 40 }]);
  });

  test('one address counts once, however long it goes on', async () => {
    const pores = await team('pores', '1.0.0');
    await pores.publish('2.0.0');
    await pores.promote('2.0.0', 50);
    const forge = (version) =>
      Promise.all(
        [1, 2, 3, 4, 5, 6].map((host) => pores.report(version, false, 2, { 'x-forwarded-for': `2001:db8::${host}` })),
      );
    const remembered = () =>
      api.db.selectFrom('release_reporters').selectAll().where('tool_id', '=', 'pores').execute();
    await forge('1.0.0');
    await forge('2.0.0');
    expect(await remembered()).toHaveLength(2);

    await api.db.updateTable('release_reporters').set('day', '2020-01-01').where('tool_id', '=', 'pores').execute();
    await forgetOldReporters(api.db);
    expect(await remembered()).toMatchObject([{ hash: makeRelease('pores', '2.0.0').release.hash }]);
    await forge('2.0.0');
    expect((await pores.status()).releases).toMatchObject([{ role: 'canary', loads: 1, failures: 1 }, { loads: 1 }]);
  });

  test('a canary that fails as often as the stable release stays', async () => {
    const lobes = await team('lobes', '1.0.0');
    await lobes.publish('2.0.0');
    await lobes.promote('2.0.0', 50);
    for (const version of ['1.0.0', '2.0.0']) {
      await lobes.report(version, true, 12);
      await lobes.report(version, false, 6);
    }
    await lobes.status();
    expect(await lobes.served(0)).toMatchObject({ version: '2.0.0' });
  });

  test('the fallback skips an earlier release that is known to fail', async () => {
    const crown = await team('crown', '1.0.0', '2.0.0', '3.0.0');
    await crown.report('2.0.0', false, 20, { 'x-forwarded-for': '192.0.2.1' });
    await crown.status();
    expect(await crown.served()).toMatchObject({ fallback: { version: '2.0.0' } });

    await crown.report('2.0.0', false, 4);
    await crown.status();
    expect(await crown.served()).toMatchObject({ version: '3.0.0', fallback: { version: '1.0.0' } });
  });
});

describe('crashing releases', () => {
  const CRASH = { stage: 'analyze', type: 'TypeError', frames: [] };
  const ONE_ADDRESS = { 'x-forwarded-for': '192.0.2.7' };

  test('a canary that loads and then crashes is withdrawn, whatever one address says of either release', async () => {
    const temples = await team('temples', '1.0.0');
    await temples.publish('2.0.0');
    await temples.promote('2.0.0', 50);
    await temples.report('2.0.0', true, 12);
    await temples.ran('1.0.0', CRASH, 3, ONE_ADDRESS);
    await temples.ran('2.0.0', CRASH, 10, { 'sec-gpc': '1' });
    // Its first scan went well.
    await temples.ran('2.0.0', undefined, 1, ONE_ADDRESS);
    await temples.ran('2.0.0', CRASH, 10, ONE_ADDRESS);
    await temples.ran('2.0.0', CRASH, 3);
    expect(await temples.served(0)).toMatchObject({ version: '2.0.0', isCanary: true });

    await temples.ran('2.0.0', CRASH);
    expect(await temples.served(0)).toMatchObject({ version: '1.0.0' });
    expect((await temples.status()).releases[0]).toMatchObject({ loads: 12, failures: 0, runs: 5, faults: 5 });
    const { entries } = (await api.call('GET', '/api/admin/audit', await api.signUp('admin'))).body;
    expect(entries[0]).toMatchObject({ action: 'withdraw', evidence: { of: 'runs', loads: 5, failures: 5 } });
  });

  test('a canary that crashes as seldom as the stable release stays', async () => {
    const dimples = await team('dimples', '1.0.0');
    await dimples.publish('2.0.0');
    await dimples.promote('2.0.0', 50);
    for (const version of ['1.0.0', '2.0.0']) {
      await dimples.ran(version, undefined, 12);
      await dimples.ran(version, CRASH, 6);
    }
    await dimples.status();
    expect(await dimples.served(0)).toMatchObject({ version: '2.0.0' });
  });

  test('crashes are grouped by their line in the source, for the team and admins alone', async () => {
    const source = 'export function f(a, b) {\n  use(a.one, b.two);\n  return a.three;\n}';
    const { code, map } = await transform(source, {
      filename: 'src/analyze.js',
      minify: true,
      sourceMaps: true,
      swcrc: false,
    });
    const at = (word) => ({ ...CRASH, frames: [{ file: 'remoteEntry.js', line: 1, column: code.indexOf(word) + 1 }] });
    const [moles, other] = [await team('moles'), await team('freckles')];
    const { release, files } = makeRelease('moles', '1.0.0');
    await moles.post('releases', { release, files, maps: { 'remoteEntry.js': JSON.parse(map!) } });
    await moles.promote('1.0.0');
    for (const word of ['three', 'one', 'two']) await moles.ran('1.0.0', at(word));
    await moles.ran('1.0.0', { ...CRASH, frames: [{ file: 'heart-1.36.js', line: 1, column: 1 }] });

    const crashes = await moles.crashes();
    expect(crashes).toMatchObject([
      { version: '1.0.0', addresses: 2, frames: [{ file: 'src/analyze.js', line: 2, code: 'use(a.one, b.two);' }] },
      { addresses: 1, frames: [] },
      { addresses: 1, frames: [{ line: 3 }] },
    ]);
    expect((await api.call('GET', '/api/admin/tools/moles/crashes', await api.signUp('admin'))).body).toEqual({
      crashes,
    });
    expect((await api.call('GET', '/api/tools/moles/crashes', other.holder)).status).toBe(403);
    for (const file of ['source-maps.json', 'remoteEntry.js.map']) {
      expect((await api.call('GET', `/remotes/moles/${release.hash}/${file}`)).status).toBe(404);
    }
    for (const leak of [{ message: 'ratio 1.36' }, { type: 'Heart' }]) {
      expect((await moles.ran('1.0.0', { ...CRASH, ...leak })).status).toBe(400);
    }
  });
});

test('a page of an earlier build is given the latest release that fits its contract', async () => {
  const neckline = await team('neckline', '1.0.0');
  await neckline.publish('2.0.0', { contract: '^1.2.0' });
  await neckline.promote('2.0.0');
  const { tools } = (await api.call('GET', '/api/registry?bucket=0&contract=1.1.0')).body;
  expect([tools.find(({ id }) => id === 'neckline').version, (await neckline.served(0)).version]).toEqual([
    '1.0.0',
    '2.0.0',
  ]);
});

test('pruning deletes what nobody needs, and a pruned version never gets other bytes', async () => {
  const beard = await team('beard', '1.0.0', '2.0.0', '3.0.0', '4.0.0', '5.0.0');
  for (const version of ['6.0.0', '7.0.0']) await beard.publish(version);
  await beard.report('2.0.0', true);
  await beard.revoke('3.0.0');
  const versions = async () => (await beard.status()).releases.map(({ version }) => version[0]).join('');
  const entry = `/remotes/beard/${makeRelease('beard', '1.0.0').release.hash}/remoteEntry.js`;

  const pruned = { versions: ['6.0.0', '3.0.0', '1.0.0'] };
  expect((await beard.post('prune', { keep: 1, dryRun: true })).body).toEqual(pruned);
  expect(await versions()).toBe('7654321');
  expect((await beard.post('prune', { keep: 1 })).body).toEqual(pruned);
  expect([await versions(), (await api.call('GET', entry)).status]).toEqual(['7542', 404]);
  expect((await api.call('GET', '/api/registry')).body.revoked.join()).toContain(
    makeRelease('beard', '3.0.0').release.hash,
  );
  for (const version of ['4.0.0', '2.0.0', '2.0.0']) {
    await beard.post('rollback');
    expect(await beard.served()).toMatchObject({ version });
  }

  expect((await beard.promote('1.0.0')).body.message).toContain('has been pruned');
  expect((await beard.publish('1.0.0', { code: 'other' })).body.message).toContain('other bytes');
  await beard.publish('1.0.0');
  expect([(await beard.promote('1.0.0')).status, (await api.call('GET', entry)).body]).toEqual([200, '// 1.0.0']);
});

test('an admin’s changes are logged, and the entry outlives the account without naming it', async () => {
  await team('nape', '1.0.0');
  const [admin, colleague, visitor] = [await api.signUp('admin'), await api.signUp('admin'), await api.signUp()];
  expect((await api.call('POST', '/api/admin/tools/nape/disable', visitor)).status).toBe(403);
  expect((await api.call('POST', '/api/admin/tools/nape/disable', admin)).body.enabled).toBe(false);

  const latest = async () => (await api.call('GET', '/api/admin/audit', colleague)).body.entries[0];
  expect(await latest()).toMatchObject({ action: 'disable', actor: 'admin', actorName: admin.id.slice(0, 8) });
  await api.call('DELETE', '/api/user/account', admin);
  expect(await latest()).toMatchObject({ tool: 'nape', action: 'disable' });
  expect((await latest()).actorName).toBeUndefined();
});
