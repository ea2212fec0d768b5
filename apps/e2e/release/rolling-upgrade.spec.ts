import { expect, test } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLAIN } from '../src/body/body-pages';
import { navigateInPage } from '../src/support/registry';
import { scanPhoto } from '../src/support/scanning';
import { composeUp } from './support/compose';
import { buildNextImage } from './support/image';
import { run } from './support/run';
import { newVisitor } from './support/visitors';

const VISITS = 100;

let site;

test.beforeAll(async () => void (site = await composeUp(process.env.OPERATOR_DIR!)));
test.afterAll(() => site?.down());

test('a rolling upgrade fails no visit, and a tab that was open before it goes on working', async ({ browser }) => {
  const image = process.env.OPERATOR_DIR!;
  const { version } = JSON.parse(readFileSync(join(image, 'node_modules/faceaura/package.json'), 'utf8'));
  expect(await run(image, ['node_modules/.bin/faceaura', '--version'])).toBe(`${version}\n`);
  const next = await buildNextImage(image);
  const texts = join(next, 'node_modules/faceaura/dist/shell/browser/locales/en/pages.json');
  writeFileSync(texts, readFileSync(texts, 'utf8').replaceAll('":"', '":"Upgraded '));
  const openTab = await newVisitor(browser, site.url);
  await openTab.goto('/', { waitUntil: 'networkidle' });

  const builds = new Set<string>();
  const failures: string[] = [];
  let visits = 0;
  // With its cache off, each load of a page asks for all that a first visit does.
  const lanes = [await newVisitor(browser, site.url), await newVisitor(browser, site.url)];
  for (const page of lanes) {
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.setCacheDisabled', { cacheDisabled: true });
    page.on('response', (answer) => answer.status() >= 400 && failures.push(`${answer.status()} ${answer.url()}`));
  }
  async function visitWhile(isOn: () => boolean) {
    const visitWith = async (page) => {
      while (isOn()) {
        visits++;
        await page.goto(PLAIN, { waitUntil: 'commit' });
        await page.locator('[data-tool] form').first().waitFor();
        builds.add(await page.evaluate(() => document.querySelector('script[defer]')!.getAttribute('src')!));
      }
    };
    await Promise.all(lanes.map(visitWith));
  }
  async function replace(name: string) {
    let server;
    await Promise.all([site.up(name, next).then((started) => (server = started)), visitWhile(() => !server)]);
    return server;
  }

  await test.step('one copy is replaced', () => replace('app-1'));
  visits = 0;
  builds.clear();
  await test.step('two versions serve side by side', () => visitWhile(() => visits < VISITS));
  expect(builds.size).toBe(2);
  const last = await test.step('the other is replaced', () => replace('app-2'));
  await Promise.all(lanes.map((page) => page.context().close()));
  expect(failures).toEqual([]);

  // Asked directly, since nginx has most of the old files in its cache.
  for (const script of builds) expect((await fetch(last.url + script)).status).toBe(200);
  const textsAsked = openTab.waitForResponse('**/locales/en/pages.json');
  await openTab.getByRole('banner').getByRole('link', { name: 'Pricing' }).click();
  expect(await (await textsAsked).text()).not.toContain('Upgraded');
  await expect(openTab.getByRole('heading', { level: 1 })).toContainText('Pricing');
  await navigateInPage(openTab, '/ai-tools/emotion-detector');
  await scanPhoto(openTab);
  expect(await (await fetch(`${site.url}/locales/en/pages.json`)).text()).toContain('Upgraded');
});
