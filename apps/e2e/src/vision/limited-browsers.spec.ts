import { expect, test } from '@playwright/test';
import { runInWorkerFirst } from '../support/routes';
import { choosePhoto, FACE_SHAPE, guestScansSpent, scanPhoto } from '../support/scanning';

/** Runs in the worker before its own code. */
function limitWorker() {
  const IOS_CANVAS_LIMIT = 16_777_216;
  self.OffscreenCanvas = class extends OffscreenCanvas {
    getContext(kind, options) {
      return kind === '2d' && this.width * this.height <= IOS_CANVAS_LIMIT ? super.getContext(kind, options) : null;
    }
  };
  WebAssembly.validate = () => false;
  self.ImageDecoder = undefined;
}

test('a 24-megapixel photo is measured with no WebGL, no SIMD and the canvas limit of iOS', async ({ page }) => {
  await runInWorkerFirst(page, limitWorker);
  await page.goto(FACE_SHAPE);
  const runtime = page.waitForRequest(/\/vision\/tfjs.*\.wasm$/);
  await scanPhoto(page, '24-megapixels.jpg');
  expect((await runtime).url()).not.toContain('simd');
});

test('a browser without OffscreenCanvas is told so, and spends nothing', async ({ page }) => {
  await page.addInitScript(() => delete window.OffscreenCanvas);
  await page.goto(FACE_SHAPE);
  await choosePhoto(page);
  await expect(page.getByTestId('scan-fault')).toHaveAttribute('data-reason', 'unsupported-browser');
  expect(await guestScansSpent(page)).toBe(0);
});
