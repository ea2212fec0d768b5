import { expect, test, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expectAccessible } from '../support/accessibility';
import { hold } from '../support/routes';
import { FACE_SHAPE, scanPhoto } from '../support/scanning';

test.use({ reducedMotion: 'reduce' });

async function savedCard(page: Page, button = 'Save PNG'): Promise<Buffer> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe('faceaura-face-shape-detector.png');
  return readFile(await download.path());
}

function chunkTypes(png: Buffer): string[] {
  const types = new Set<string>();
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) types.add(png.toString('latin1', at + 4, at + 8));
  return [...types];
}

/** The share of the card's pixels that lean to pink rather than yellow: this portrait's skin does, and none of the site's colours. */
async function skinShare(png: Buffer): Promise<number> {
  const pixels = await sharp(png).removeAlpha().resize(300).raw().toBuffer();
  let skin = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    const [red, green, blue] = pixels.subarray(at, at + 3);
    if (red - green > Math.max(15, green - blue + 4)) skin++;
  }
  return skin / (pixels.length / 3);
}

/** Stands in for the system's share sheet and print dialog, which a test cannot drive, and notes what a canvas writes. */
function watchBrowser() {
  const seen = { shared: [] as object[], prints: 0, written: [] as { text: string; hasFont: boolean }[] };
  Object.assign(window, { seen, print: () => seen.prints++ });
  Object.assign(navigator, {
    canShare: () => location.pathname.startsWith('/analysis'),
    share: async ({ files, ...rest }) => seen.shared.push({ ...rest, type: files[0].type, size: files[0].size }),
  });
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    seen.written.push({ text, hasFont: document.fonts.check(this.font, text) });
    fillText.call(this, text, x, y);
  };
}

test('a card holds what was chosen, and is saved, shared and printed on the device', async ({ page }) => {
  await page.addInitScript(watchBrowser);
  await page.addInitScript(() => localStorage.setItem('preferredLanguage', 'en'));
  const seen = () => page.evaluate('seen') as Promise<{ shared; prints; written }>;
  await page.goto(FACE_SHAPE);
  const verdict = await (await scanPhoto(page)).getByRole('heading', { level: 1 }).locator('span').last().innerText();
  const dialog = page.getByRole('dialog');
  const preview = dialog.getByRole('img', { name: /^Your card/ });
  const photo = dialog.getByLabel('Put my photo on the card');

  await test.step('it starts as a line drawing, and carries no metadata with the photo or without', async () => {
    await page.getByRole('button', { name: 'Make a card' }).first().click();
    await dialog.getByRole('radio', { name: 'Friends' }).check();
    expect(await sharp(await savedCard(page)).metadata()).toMatchObject({ width: 1080, height: 1920 });
    await dialog.getByRole('radio', { name: 'Myself' }).check();
    await expect(photo).not.toBeChecked();
    const drawn = await savedCard(page);
    expect((await sharp(drawn).metadata()).width).toBe(1800);
    await expectAccessible(page, '[role=dialog]');

    await photo.check();
    const withPhoto = await savedCard(page);
    expect(await skinShare(drawn)).toBeLessThan(0.001);
    expect(await skinShare(withPhoto)).toBeGreaterThan(0.005);
    for (const png of [drawn, withPhoto]) {
      expect(chunkTypes(png).filter((type) => type !== 'sRGB')).toEqual(['IHDR', 'IDAT', 'IEND']);
    }
    // Saving at once must not give the card of a moment ago.
    await photo.uncheck();
    expect(await skinShare(await savedCard(page))).toBeLessThan(0.001);
  });

  await test.step('the choices reach the picture, up to six styles', async () => {
    const styles = dialog.getByRole('group', { name: /^Styles/ });
    for (let more = 0; more < 3; more++) await styles.getByRole('checkbox', { checked: false }).last().click();
    await expect(styles.getByRole('checkbox', { checked: false, disabled: false })).toHaveCount(0);
    await dialog.getByRole('checkbox', { name: /^Chin angle/ }).uncheck();
    await page.evaluate('seen.written.length = 0');
    await dialog.getByLabel('A note of your own').fill('<b>Short</b> at the sides');
    await expect(preview).toHaveAttribute('alt', /<b>Short<\/b> at the sides$/);

    const written = (await seen()).written.map(({ text }) => text).join(' ');
    const chosen = await styles.locator('label:has(:checked)').allInnerTexts();
    expect(chosen).toHaveLength(6);
    for (const text of [verdict, 'Length to width', 'Typical', '<b>Short</b>', ...chosen]) {
      expect(written).toContain(text.trim());
    }
    expect(written).not.toContain('Chin angle');
  });

  await test.step('sharing passes the file alone, and printing gives the card alone on one page', async () => {
    const { length: size } = await savedCard(page);
    await dialog.getByRole('button', { name: 'Share' }).click();
    await dialog.getByRole('button', { name: 'Print' }).click();
    expect(await seen()).toMatchObject({ shared: [{ type: 'image/png', size }], prints: 1 });

    const previewed = await preview.getAttribute('src');
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('body > :visible')).toHaveAttribute('src', previewed!);
    for (const paper of [{ format: 'A4' }, { format: 'Letter', landscape: true }]) {
      const pdf = (await page.pdf(paper)).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
      expect(pdf).toContain('/Width 1800');
    }
    await page.emulateMedia({ media: 'screen' });
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Make a card' }).first()).toBeFocused();
    await expect(page.locator('[data-card-sheet]')).toHaveCount(0);
  });

  await test.step('it opens again with the focus on the reader who was chosen', async () => {
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('radio', { name: 'Myself', checked: true })).toBeFocused();
    await page.keyboard.press('Escape');
  });

  await test.step('Hindi is drawn only once its fonts are there, and the dialog fits a phone', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    const release = await hold(page, /devanagari.*woff2/);
    await page.goto('/hi/analysis-results', { waitUntil: 'commit' });
    await page.getByRole('button', { name: 'कार्ड बनाएँ' }).first().click();
    await expect(dialog.getByText('आपका कार्ड बन रहा है...')).toBeVisible();
    // Longer than the pause before a card is drawn.
    await page.waitForTimeout(600);
    release();
    await expect(dialog.getByRole('img', { name: /^आपका कार्ड/ })).toBeInViewport({ ratio: 0.9 });
    await savedCard(page, 'PNG सेव करें');

    const hindi = (await seen()).written.filter(({ text }) => /\p{Script=Devanagari}/u.test(text));
    expect(hindi.length).toBeGreaterThan(10);
    expect(hindi.filter(({ text, hasFont }) => !hasFont || /^\p{Mark}/u.test(text))).toEqual([]);
    await expect(dialog.getByRole('button', { name: 'शेयर करें' })).toHaveCount(0);
    expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  });
});
