import { newEmail } from '@faceaura/test-support';
import { expect, test } from '@playwright/test';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { PLAIN } from '../src/body/body-pages';
import { deleteAccount, submitCode, submitSignUp } from '../src/support/accounts';
import { controlWith, expectRunning, ID, labelledRelease } from '../src/support/releases';
import { FACE_SHAPE, scanPhoto } from '../src/support/scanning';
import { APPS, composeUp } from './support/compose';
import { run } from './support/run';
import { newVisitor, PROPAGATION_MS } from './support/visitors';

let site;

const count = async (table: string) => (await site.database.query(`select from faceaura.${table}`)).length;

test.beforeAll(async () => void (site = await composeUp(process.env.OPERATOR_DIR!)));
test.afterAll(() => site?.down());

test('a visitor signs up, scans and deletes the account', async ({ browser }) => {
  const page = await newVisitor(browser, site.url);
  const email = newEmail();
  await page.goto('/auth/sign-up');
  await submitSignUp(page, email);
  await submitCode(page, email, site.supabase.url);
  await expect(page.getByText('Account Created Successfully!')).toBeVisible();

  await page.goto(FACE_SHAPE);
  await scanPhoto(page);
  await expect.poll(() => count('counted_scans')).toBe(1);

  await deleteAccount(page);
  await expect(page.getByText('Account deleted', { exact: true })).toBeVisible();
  expect([await count('accounts'), await count('counted_scans')]).toEqual([0, 0]);
});

test('the proxy keeps releases and nothing of a user’s, and the outbox is not served', async () => {
  const { tools } = await (await fetch(`${site.url}/api/registry`)).json();
  const secondAnswer = async (path) => {
    await (await fetch(site.url + path)).arrayBuffer();
    return fetch(site.url + path);
  };
  expect((await secondAnswer(tools[0].entry)).headers.get('x-cache')).toBe('HIT');
  expect((await secondAnswer('/api/quota?timeZone=UTC')).headers.get('x-cache')).toBe('MISS');
  expect((await secondAnswer('/dev/mail.json')).status).toBe(404);
});

test('a canary, a rollback, a preview and a revocation pass through both processes and the cache, and survive a restart', async ({
  browser,
}) => {
  const token = await run(process.env.OPERATOR_DIR!, ['npx', 'faceaura', 'admin', 'token', ID], site.settings);
  const control = controlWith(site.url, token.trim());
  for (const major of [5, 6]) await control('releases', labelledRelease(major));
  const pages = [await newVisitor(browser, site.url, 29), await newVisitor(browser, site.url, 30)];
  /** Each page loads once for each process. */
  async function expectServed(...majors: number[]) {
    for (const [index, page] of pages.entries()) {
      for (let turn = 0; turn < APPS.length; turn++) {
        await page.goto(PLAIN);
        await expectRunning(page, majors[index]);
      }
    }
  }
  for (const page of pages) {
    await page.goto(PLAIN);
    await page.getByTestId('consent').click();
  }

  await control('promote', { version: '5.0.0' });
  await control('promote', { version: '6.0.0', percent: 30 });
  await sleep(PROPAGATION_MS);
  await expectServed(6, 5);

  const { path } = await control('previews', { version: '6.0.0' });
  await control('rollback');
  await sleep(PROPAGATION_MS);
  await expectServed(5, 5);

  await pages[1].goto(path);
  await expectRunning(pages[1], 6);
  await expectServed(5, 6);

  await control('revoke', { version: '6.0.0' });
  await Promise.all(APPS.map((name) => site.up(name)));
  await sleep(PROPAGATION_MS);
  await expectServed(5, 5);
});

test('rate limits tell visitors apart behind the proxy, whatever they claim to be', async () => {
  const statusFrom = (localAddress, claimed) =>
    new Promise((done, fail) => {
      const options = { method: 'DELETE', localAddress, headers: { 'x-forwarded-for': claimed } };
      get(`${site.url}/api/user/account`, options, (response) => done(response.resume().statusCode)).on('error', fail);
    });

  const statuses = [];
  for (let sent = 0; sent < 70; sent++) statuses.push(await statusFrom('127.0.0.2', `127.0.1.${sent}`));
  expect([statuses[0], statuses.at(-1)]).toEqual([401, 429]);
  expect(await statusFrom('127.0.0.3', '127.0.0.2')).toBe(401);
});
