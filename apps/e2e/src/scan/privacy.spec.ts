import type { TestPhoto } from '@faceaura/test-support';
import { expect, test, type Browser, type BrowserContext } from '@playwright/test';
import { FACE_SHAPE, scanPhoto } from '../support/scanning';

const contexts: BrowserContext[] = [];

test.afterAll(() => Promise.all(contexts.map((context) => context.close())));

/** Everything that a new browser asks for, its worker included, from opening the tool to reading the result. */
async function visit(browser: Browser, photo: TestPhoto) {
  const context = await browser.newContext();
  contexts.push(context);
  const requests = new Set<string>();
  context.on('request', (request) => {
    // Load times and page speed are measured before the scan, and differ from visit to visit.
    const body = (request.postData() ?? '').replace(/"milliseconds":\d+/, '');
    if (!request.url().startsWith('blob:') && !body.includes('"vitals"')) {
      requests.add(`${request.method()} ${request.url()} ${body}`.trim());
    }
  });
  await context.addInitScript(() => localStorage.setItem('faceaura_bucket', '{"version":1,"bucket":7}'));
  const page = await context.newPage();
  await page.goto(FACE_SHAPE);
  const verdict = await (await scanPhoto(page, photo)).getAttribute('data-verdict');
  await page.getByRole('button', { name: 'Hide photo' }).click();
  await page.getByRole('slider', { name: 'Hairline' }).press('ArrowUp');
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  return { verdict, requests };
}

test('nothing from a photo is sent, and two verdicts make the same requests', async ({ browser, baseURL }) => {
  const one = await visit(browser, 'portrait.jpg');
  let other = one;
  // Which faces differ in shape depends on the fitted model.
  for (const photo of ['portrait-2.jpg', 'portrait-3.jpg', 'smiling.jpg'] as const) {
    if (other.verdict === one.verdict) other = await visit(browser, photo);
  }
  expect(one.verdict).not.toBe(other.verdict);
  const onlyIn = (a: Set<string>, b: Set<string>) => [...a].filter((request) => !b.has(request));
  await expect
    .poll(() => [...onlyIn(one.requests, other.requests), ...onlyIn(other.requests, one.requests)])
    .toEqual([]);

  const requests = [...one.requests];
  expect(requests.filter((request) => /\/vision\/.*mesh/.test(request))).not.toEqual([]);
  expect(requests.filter((request) => /texts\/(en|es|hi)\.json$/.test(request))).toHaveLength(3);
  expect(requests.filter((request) => !request.split(' ')[1].startsWith(`${baseURL}/`))).toEqual([]);
  for (const sent of requests.filter((request) => !request.startsWith('GET'))) {
    expect(sent).toMatch(/^POST \S+\/api\/(events|registry\/(loads|runs)) \{.{0,160}\}$/);
  }
});
