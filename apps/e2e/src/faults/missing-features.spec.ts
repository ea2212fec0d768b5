import { expect, test } from '@playwright/test';
import { AI, BODY_FILE } from '../body/body-pages';
import { watchErrors } from '../site/page-checks';
import { choosePhoto, FACE_SHAPE, guestScansSpent, scanPhoto } from '../support/scanning';

test('without SIMD a body photo is declined before any download; without any storage a face is still measured', async ({
  page,
}) => {
  const errors = watchErrors(page);
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.addInitScript(() => {
    delete window.indexedDB;
    delete window.caches;
    delete Navigator.prototype.serviceWorker;
  });
  await page.route('**/vision/worker.*.js', async (route) => {
    const response = await route.fetch();
    const limits = 'WebAssembly.validate = () => false; delete WorkerGlobalScope.prototype.caches;';
    await route.fulfill({ response, body: limits + (await response.text()) });
  });

  await page.goto(FACE_SHAPE);
  const report = await scanPhoto(page);
  await expect(report.getByText('This browser could not save the result')).toBeVisible();
  expect(errors).toEqual([]);

  await page.evaluate(() => localStorage.removeItem('faceaura_daily_scans'));
  await page.goto(AI);
  await page.getByRole('textbox', { name: /Height/ }).fill('170');
  await choosePhoto(page, 'full-body.jpg');
  await expect(page.getByTestId('scan-fault')).toHaveAttribute('data-reason', 'unsupported-browser');
  expect(asked.filter((url) => url.includes('/vision/') && BODY_FILE.test(url))).toEqual([]);
  expect(await guestScansSpent(page)).toBe(0);
});
