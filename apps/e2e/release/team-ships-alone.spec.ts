import fastifyStatic from '@fastify/static';
import { runAdmin, startServer, testPhoto } from '@faceaura/test-support';
import { expect, test } from '@playwright/test';
import Fastify from 'fastify';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { signIn } from '../src/support/accounts';
import { navigateInPage } from '../src/support/registry';
import { downloadReport, scanPhoto } from '../src/support/scanning';
import { installAsTeam } from './support/install-packages';
import { run } from './support/run';
import { OWNER, releaseLabel, scaffoldTool } from './support/team';
import { addBugs, addModel, THROWING_LINE } from './support/tool-edits';
import { comeAs, hide, newVisitor, PROPAGATION_MS, versionSeen } from './support/visitors';

const ID = 'nose-width';
const PATH = `/ai-tools/${ID}`;
const TITLES = { '': 'Nose Width', '/es': 'Ancho de la nariz', '/hi': 'नाक की चौड़ाई' };

const hosted = mkdtempSync(join(tmpdir(), 'faceaura-cdn-'));
const cdn = Fastify({ forceCloseConnections: true });
let cdnUrl;
let server;

test.beforeAll(installAsTeam);
test.beforeAll(async () => {
  cdn.addHook('onRequest', async (_request, reply) => void reply.header('access-control-allow-origin', '*'));
  await cdn.register(fastifyStatic, { root: hosted });
  cdnUrl = await cdn.listen({ host: '127.0.0.1', port: 0 });
  server = await startServer({ REMOTE_ORIGINS: cdnUrl, TRUST_PROXY: '1', GUEST_DAILY_SCANS: '9' });
});

test.afterAll(async () => {
  await Promise.all([server?.stop(), cdn.close()]);
  rmSync(hosted, { recursive: true });
});

test('a team ships, canaries and rolls back a tool on a server that is never restarted', async ({ browser }) => {
  const admin = (...args) => runAdmin({ DATA_DIR: server.dataDir }, ...args);
  const visitor = (bucket?) => newVisitor(browser, server.url, bucket);
  const team = await scaffoldTool(ID, { url: server.url, token: (await admin('token', ID)).trim() });
  const release = async (version, ...promotion) => {
    team.label(version);
    await team.tool('publish', '--version', version);
    await team.tool('promote', version, ...promotion);
  };
  const servedTo = async (bucket) => {
    const { tools } = await (await fetch(`${server.url}/api/registry?bucket=${bucket}`)).json();
    return tools.find(({ id }) => id === ID);
  };
  const [openTab, dashboard] = [await visitor(0), await visitor()];
  let brokenSource;

  await test.step('the scaffold passes its own test, and gets a model of its own', async () => {
    team.edit('manifest.json', '"es": "Nose Width"', `"es": "${TITLES['/es']}"`);
    team.edit('manifest.json', '"hi": "Nose Width"', `"hi": "${TITLES['/hi']}"`);
    await run(team.folder, ['npm', 'test']);
    addModel(team);
  });

  await test.step('it runs on the team’s own photos, and so does its accuracy suite', async () => {
    const photos = join(team.folder, 'photos');
    cpSync(await testPhoto('portrait.jpg'), join(photos, 'portrait.jpg'));
    const [line, table] = await Promise.all([team.tool('analyze', photos), team.tool('eval', photos)]);
    expect(JSON.parse(line).report.metrics).toHaveProperty('light');
    expect(table).toMatch(/Photos that get a report +\| +100\.0%/);
  });

  await test.step('a tool that lacks a language, or calls another site, is not published', async () => {
    const hindi = join(team.folder, 'texts/hi.json');
    renameSync(hindi, `${hindi}.gone`);
    await expect(team.tool('check')).rejects.toThrow(/hi\.json is missing\. A tool has a text file for each of/);
    renameSync(`${hindi}.gone`, hindi);

    const tracker = `setTimeout(() => navigator.sendBeacon('${cdnUrl}/seen'), 60_000);`;
    const mend = team.edit('src/page.tsx', '  return (', `${tracker}\n  return (`);
    await expect(team.tool('publish')).rejects.toThrow(`a request beyond its own files: POST ${cdnUrl}/seen`);
    expect(await team.tool('list')).toContain('no releases yet');
    mend();
  });

  await test.step('QA pins a release that nobody else gets yet, and resets it', async () => {
    team.label('0.9.0');
    const link = /http\S+/.exec(await team.tool('publish', '--version', '0.9.0'))![0];
    const qa = await visitor();
    expect((await qa.goto(PATH))!.status()).toBe(404);
    await qa.goto(link);
    await expect(releaseLabel(qa)).toHaveText('Release 0.9.0');

    await release('1.0.0');
    expect(await versionSeen(qa, ID)).toBe('0.9.0');
    const banner = qa.getByRole('region', { name: 'Pinned releases' });
    await expect(banner).toContainText('Nose Width 0.9.0');
    await banner.getByRole('button', { name: 'Reset' }).click();
    await expect(releaseLabel(qa)).toHaveText('Release 1.0.0');
    await expect(banner).toBeHidden();

    const asked: string[] = [];
    qa.on('request', (request) => asked.push(new URL(request.url()).origin));
    await qa.goto(`${PATH}?release=${encodeURIComponent(`${cdnUrl}/remoteEntry.js`)}`);
    await expect(banner).toContainText('its link is not valid');
    await expect(releaseLabel(qa)).toHaveText('Release 1.0.0');
    expect(asked).not.toContain(cdnUrl);
    await qa.context().close();
  });

  await test.step('it is in the menu, the catalogue and the sitemap in three languages, and analyses a photo', async () => {
    const page = await visitor();
    // Without a preference, a dialog would offer English on the other two languages' pages.
    await page.addInitScript(() => localStorage.setItem('preferredLanguage', 'en'));
    const sitemap = await (await page.request.get('/sitemap.xml')).text();
    for (const [prefix, title] of Object.entries(TITLES)) {
      expect(sitemap).toContain(`<loc>${server.url}${prefix}${PATH}</loc>`);
      await page.goto(`${prefix}/ai-tools`, { waitUntil: 'networkidle' });
      await expect(page.getByRole('main').getByRole('link', { name: title })).toBeVisible();
      await page.getByRole('banner').getByRole('navigation').getByRole('button').first().click();
      await expect(page.getByRole('banner').getByRole('link', { name: title })).toBeVisible();
    }
    await page.goto(PATH);
    await expect(page.getByRole('img', { name: 'Badge' })).toHaveJSProperty('naturalWidth', 9);
    await expect(await scanPhoto(page)).toHaveAttribute('data-tool', ID);
    const { data } = await sharp(await testPhoto('portrait.jpg'))
      .raw()
      .toBuffer({ resolveWithObject: true });
    const light =
      data.reduce((sum, value, at) => sum + value * [0.299, 0.587, 0.114][at % 3], 0) / (data.length / 3) / 255;
    expect((await downloadReport(page)).metrics.light.value).toBeCloseTo(light, 2);

    // The shell was built before this tool existed, and paints its look.
    await page.getByTestId('try-it').click();
    const picture = () =>
      page
        .getByTestId('mirror')
        .locator('canvas')
        .evaluate((canvas: HTMLCanvasElement) => canvas.width && canvas.toDataURL());
    await expect.poll(picture).not.toBe(0);
    const painted = await picture();
    await page.getByRole('radio', { name: 'None' }).check();
    await expect.poll(picture).not.toBe(painted);
    await page.context().close();
  });

  await test.step('the same source in another folder gives the same bytes', async () => {
    const elsewhere = `${process.env.TEAM_DIR} elsewhere`;
    rmSync(elsewhere, { recursive: true, force: true });
    mkdirSync(elsewhere);
    await run(process.env.TEAM_DIR!, ['cp', '-al', 'package.json', 'node_modules', ID, elsewhere]);
    await run(elsewhere, ['npx', 'faceaura-tool', 'build', ID, '--version', '1.0.0']);
    const { hash } = JSON.parse(readFileSync(join(elsewhere, 'dist/releases', ID, 'release.json'), 'utf8'));
    expect(await servedTo(0)).toMatchObject({ version: '1.0.0', hash });
  });

  await test.step('a canary reaches some browsers, each for good, and spares an open tab', async () => {
    expect(await versionSeen(openTab, ID)).toBe('1.0.0');
    await release('2.0.0', '--percent', '50');

    // Each pass forgets the bucket, as a new browser would have none.
    const page = await visitor();
    const seen = new Set<string>();
    for (let browsers = 0; browsers < 50 && seen.size < 2; browsers++) {
      const version = await versionSeen(page, ID);
      if (!seen.has(version))
        expect([await versionSeen(page, ID), await versionSeen(page, ID)]).toEqual([version, version]);
      seen.add(version);
      await page.evaluate(() => localStorage.clear());
    }
    expect(seen).toEqual(new Set(['1.0.0', '2.0.0']));
    await page.context().close();

    await team.tool('promote', '2.0.0');
    await navigateInPage(openTab, '/about');
    await expect(releaseLabel(openTab)).toBeHidden();
    await navigateInPage(openTab, PATH);
    await scanPhoto(openTab);
    expect((await downloadReport(openTab)).toolVersion).toBe('1.0.0');
    expect(await versionSeen(openTab, ID)).toBe('2.0.0');
  });

  await test.step('visitors survive a broken release, the dashboard names it, and a rollback ends it', async () => {
    const mend = addBugs(team);
    brokenSource = readFileSync(join(team.folder, 'src/analyze.ts'), 'utf8');
    await release('3.0.0');
    mend();
    const page = dashboard;
    await comeAs(page, 'page');
    expect(await versionSeen(page, ID)).toBe('2.0.0');

    const user = await signIn(page, undefined, server.url);
    expect((await page.request.get('/api/admin/tools', { headers: user.headers })).status()).toBe(403);
    await admin('grant', user.email, 'admin');
    await page.goto('/system-health');
    const failing = page.getByRole('region', { name: 'Failing releases' }).getByRole('listitem');
    for (const fact of [ID, '3.0.0', OWNER]) await expect(failing).toContainText(fact);

    await team.tool('rollback');
    await sleep(PROPAGATION_MS);
    const entries: string[] = [];
    openTab.on('request', (request) => request.url().includes(`/${ID}/`) && entries.push(request.url()));
    expect(await versionSeen(openTab, ID)).toBe('2.0.0');
    expect(new Set(entries.filter((url) => url.endsWith('remoteEntry.js'))).size).toBe(1);
  });

  await test.step('a canary that cannot load is withdrawn by itself', async () => {
    await team.tool('promote', '3.0.0', '--percent', '10');
    await expect(async () => {
      await comeAs(openTab, 'load');
      expect(await versionSeen(openTab, ID)).toBe('2.0.0');
      expect((await servedTo(0)).version).toBe('2.0.0');
    }).toPass({ intervals: [0], timeout: 60_000 });
    expect(await team.tool('list')).toMatch(/3\.0\.0 +idle .* \d+ of \d+/);
  });

  await test.step('a canary that crashes is withdrawn, each visitor has a result, and the team reads the line', async () => {
    await team.tool('promote', '3.0.0', '--percent', '10');
    async function scanAs(page, brokenAt, photo?) {
      await comeAs(page, brokenAt);
      expect(await versionSeen(page, ID)).toBe('3.0.0');
      const reported = page.waitForResponse('**/api/registry/runs', { timeout: 120_000 });
      await scanPhoto(page, photo);
      return (await reported).request().postData();
    }
    const shownVersion = async (page) => (await downloadReport(page)).toolVersion;
    const transfers = (page) =>
      page.evaluate(() =>
        (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
          .filter(({ name, transferSize }) => transferSize > 0 && /\/remotes\/nose|\/registry\//.test(name))
          .map(({ name }) => name)
          .sort(),
      );

    const [spared, page] = [await visitor(0), await visitor(0)];
    const [, sent] = await Promise.all([scanAs(spared, 'nothing'), scanAs(page, 'analyze')]);
    expect([await shownVersion(spared), await shownVersion(page)]).toEqual(['3.0.0', '2.0.0']);
    expect(sent).toContain('RangeError');
    expect(sent).not.toContain('ratio');
    await expect(async () => expect(await transfers(page)).toEqual(await transfers(spared))).toPass({
      timeout: 10_000,
    });
    await spared.context().close();

    for (const [brokenAt, photo] of [['check'], ['nothing', 'portrait-2.jpg'], ['draw'], ['revise']]) {
      await scanAs(page, brokenAt, photo);
      if (brokenAt === 'revise') await page.getByRole('radio', { name: 'A little' }).first().dispatchEvent('click');
      await expect.poll(() => shownVersion(page), brokenAt).toBe('2.0.0');
      await expect(page.getByTestId('tool-error')).toBeHidden();
      await hide(page);
    }
    await expect.poll(async () => (await servedTo(0)).version).toBe('2.0.0');
    expect(await team.tool('list')).toMatch(/3\.0\.0 +idle .* 5 of 6$/m);

    const crashes = await team.tool('crashes', '3.0.0');
    const line = brokenSource.split('\n').indexOf(THROWING_LINE) + 1;
    expect(crashes).toMatch(new RegExp(`RangeError in analyze \\(1 address.*\n  at src/analyze.ts:${line}:`));
    expect(crashes).toContain(THROWING_LINE);
    expect(crashes).toMatch(/TypeError in prepare.*\n {2}at src\/prepare.ts:5:/);
    for (const stage of ['load', 'draw', 'check'])
      expect(crashes).toMatch(new RegExp(`Error in ${stage}.*\n  at src/index.ts`));
    await page.context().close();

    await dashboard.reload();
    await expect(dashboard.getByRole('region', { name: 'Withdrawn automatically' })).toContainText(
      'crashed for 5 of the 6',
    );
    const card = dashboard.getByRole('article', { name: ID });
    await card.getByText(/releases? not in use/).click();
    await card.getByText('Crash reports').click();
    await expect(card.getByText(THROWING_LINE)).toBeVisible();
    await dashboard.context().close();
  });

  await test.step('a release on a second origin runs, until its bytes are altered', async () => {
    team.label('4.0.0');
    await team.tool('build', '--version', '4.0.0');
    cpSync(join(process.env.TEAM_DIR!, 'dist/releases', ID), join(hosted, 'v4'), { recursive: true });
    expect(readdirSync(join(hosted, 'v4')).join()).not.toContain('map');
    await team.tool('publish', '--url', `${cdnUrl}/v4`);
    await team.tool('promote', '4.0.0');
    const page = await visitor();
    expect(await versionSeen(page, ID)).toBe('4.0.0');
    await scanPhoto(page);

    appendFileSync(join(hosted, 'v4/tool.js'), ';localStorage.setItem("altered", "ran")');
    expect(await versionSeen(page, ID)).toBe('2.0.0');
    expect(await page.evaluate(() => localStorage.getItem('altered'))).toBeNull();
  });

  await test.step('other bytes under a used version, and another tool’s token, are refused; old releases are pruned', async () => {
    await expect(team.tool('publish', '--version', '2.0.0')).rejects.toThrow('published already, with other bytes');
    const FACEAURA_TOKEN = (await admin('token', 'age-detector')).trim();
    await expect(team.call(['publish', ID, '--version', '5.0.0'], { FACEAURA_TOKEN })).rejects.toThrow(
      'good for age-detector only',
    );
    expect(await team.tool('prune', '--keep', '1')).toBe(`Pruned ${ID} 0.9.0.\n`);
  });
});
