import { expect, test, type BrowserContext, type Page } from '@playwright/test';
import { readFile, writeFile } from 'node:fs/promises';
import { expectAccessible } from '../support/accessibility';
import { chooseFromAccountMenu, deleteAccount, signIn } from '../support/accounts';
import { downloadReport, FACE_SHAPE, giveAnotherScan, removePhoto, scanPhoto } from '../support/scanning';
import { shownToast } from '../support/toasts';

// One guest's profile, in order: the tests share three scans and one browser.
test.describe.configure({ mode: 'serial' });

let context: BrowserContext;
let page: Page;
/** The profile with the three scans. */
let exported: string;

const rows = (tab = page) => tab.locator('li[data-standing]');
const standings = () => rows().evaluateAll((all) => all.map((row) => row.dataset.standing));
const outcome = () => page.locator('[data-import]');

async function exportProfile(): Promise<string> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  return readFile(await (await saving).path(), 'utf8');
}

async function importFile(content: string | Buffer) {
  const path = test.info().outputPath('profile.json');
  await writeFile(path, content);
  await page.getByTestId('profile-input').setInputFiles(path);
}

/** A file with copies of the first exported result, under new ids. */
function copies(count: number, edit: (kept, index: number) => unknown = () => undefined): string {
  const file = JSON.parse(exported);
  const results = Array.from({ length: count }, (_, index) => ({
    ...structuredClone(file.results[0]),
    id: `copy-${index}`,
  }));
  results.forEach(edit);
  return JSON.stringify({ ...file, results });
}

async function confirmDeletion(opener: string | RegExp) {
  await page.getByRole('button', { name: opener }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
}

test.beforeAll(async ({ browser }) => {
  context = await browser.newContext({ reducedMotion: 'reduce' });
  await context.addInitScript(() => localStorage.setItem('preferredLanguage', 'en'));
  page = await context.newPage();
});

test.afterAll(() => context.close());

test('kept scans outlast the day and give one answer, in which the same photo counts once', async () => {
  const watcher = await context.newPage();
  await watcher.goto('/pricing');
  await watcher.getByRole('banner').getByRole('link', { name: 'My profile' }).click();
  await expect(watcher.getByRole('heading', { name: 'Nothing kept yet' })).toBeVisible();

  const reports = [];
  for (const photo of ['portrait.jpg', 'mirrored.jpg', 'portrait.jpg'] as const) {
    await page.goto(FACE_SHAPE);
    await scanPhoto(page, photo);
    await expect(rows(watcher)).toHaveCount(reports.length);
    await page.getByRole('button', { name: 'Keep in my profile' }).first().click();
    if (reports.length === 2) {
      await page.getByRole('slider').first().press('PageUp');
      await page.getByRole('button', { name: 'Keep these changes' }).first().click();
    }
    await expect(page.getByRole('button', { name: 'Kept · See profile' })).toHaveCount(2);
    reports.unshift(await downloadReport(page));
    await removePhoto(page);
    await giveAnotherScan(page);
  }
  await watcher.close();
  await page.getByRole('contentinfo').getByRole('link', { name: 'My profile' }).click();

  await expect.poll(standings).toEqual(['counted', 'counted', 'repeat']);
  const lengths = reports.map(({ metrics }) => metrics.lengthToWidth.value);
  const length = page.locator('dl > div', { hasText: 'Length to width' }).getByRole('definition');
  await expect(page.getByText(/^Combined from 2 scans/)).toBeVisible();
  await expect(length.first()).toHaveText(((lengths[0] + lengths[1]) / 2).toFixed(2));
  await expect(length.last()).toContainText(`${lengths[1].toFixed(2)}–${lengths[0].toFixed(2)} over 2 scans`);
  await expectAccessible(page);

  await rows().nth(1).getByRole('checkbox').uncheck();
  await expect(length.first()).toHaveText(lengths[0].toFixed(2));
  await page.reload();
  await expect.poll(standings).toEqual(['counted', 'leftOut', 'repeat']);

  exported = await exportProfile();
  expect(JSON.parse(exported).results.map(({ result }) => result.report)).toEqual(reports);
  expect(exported).not.toMatch(/"(blob|scan|mesh)"|data:|blob:/);
});

test('a profile survives export and import unchanged, and an import merges', async () => {
  await page.getByRole('button', { name: 'Delete all' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(rows()).toHaveCount(3);
  await confirmDeletion('Delete all');
  await expect(rows()).toHaveCount(0);

  await importFile(exported);
  await expect(outcome()).toHaveText('3 results added');
  expect(await exportProfile()).toBe(exported);

  await confirmDeletion(/^Delete: /);
  await expect(rows()).toHaveCount(2);
  await importFile(Buffer.from(`\ufeff${exported.replaceAll('\n', '\r\n')}`));
  await expect(outcome()).toHaveText(/^1 result added2 were already here/);
  await expect(rows()).toHaveCount(3);
  expect(await exportProfile()).toBe(exported);
});

test('a bad import is refused with its cause, and changes nothing', async () => {
  for (const [content, cause] of [
    [exported.slice(0, -500), 'cut short or damaged'],
    [copies(2, (kept, index) => index && delete kept.result.report.verdict), 'results[1].result.report.verdict'],
    ['{"name":"another app"}', 'not a FaceAura profile'],
    [exported.replace('"version":1', '"version":2'), 'a newer version'],
    [Buffer.alloc(35_000_001, ' '), 'The file is 36 MB, and the limit is 35 MB'],
    [copies(98), 'up to 100 results, and this would make 101'],
  ] as const) {
    await importFile(content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }

  // The disk fills up at the third write of an import.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (value.id === 'copy-2') throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value);
    };
  });
  await importFile(copies(3));
  await expect(page.getByRole('alert')).toContainText('no space left');
  await page.reload();
  expect(await exportProfile()).toBe(exported);
});

test('a result whose tool has gone opens in every language; its text stays text, and its drawing loads nothing', async () => {
  const markup = '<img src="/planted"> $t(profile.lead) {{name}}';
  const stroke = {
    path: '"/><image href="/planted"/>',
    fill: 'url(/planted)',
    href: '/planted',
    style: { mask: 'url(/planted)' },
  };
  const file = copies(1, ({ result: { report, texts } }) => {
    Object.assign(report, { tool: 'retired-tool', runnerUp: 'planted', headline: 'constructor' });
    report.drawing.outline.push(stroke);
    report.recommendations[0].items[0].illustration = [stroke];
    report.photo = { url: '/planted', width: 9, height: 9 };
    texts.en['verdict.planted.name'] = markup;
  });
  const { report, texts } = JSON.parse(file).results[0].result;
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));

  await importFile(file);
  const section = page.locator('section', { hasText: 'This tool is not available now' });
  await expect(section.getByText(`Close second: ${markup}`)).toBeVisible();
  await section.getByRole('link').click();
  await page.getByTestId('report').getByRole('button', { name: 'Make a card' }).first().click();
  await page.getByRole('radio', { name: 'Myself' }).check();
  await expect(page.getByRole('img', { name: /^Your card/ })).toHaveAttribute('alt', /<img src="\/planted"> \$t/);
  await expect(page.getByLabel('Put my photo on the card')).toHaveCount(0);
  await page.keyboard.press('Escape');

  for (const [language, name] of Object.entries({ es: 'Español', hi: 'हिन्दी', en: 'English' })) {
    await page.getByRole('contentinfo').getByText(name).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(
      texts[language][`verdict.${report.verdict}.name`],
    );
    await expect(page.getByRole('heading', { level: 4 }).first()).toContainText(
      texts[language][report.recommendations[0].items[0].title],
    );
  }
  await expect(page.getByRole('radio')).toHaveCount(0);
  await expect(page.locator('main').locator('img, image, canvas')).toHaveCount(0);
  expect(requests.filter((url) => /planted|retired-tool|\/remotes\//.test(url))).toEqual([]);
  await page.getByRole('link', { name: 'Back to my profile' }).click();
  await expect(rows()).toHaveCount(4);
});

test('signing out leaves the profile, and deleting the account erases it', async () => {
  await signIn(page);
  await page.goto('/profile');
  await chooseFromAccountMenu(page, 'Sign out');
  await expect(shownToast(page)).toContainText('Signed out');
  await signIn(page);
  await page.goto('/profile');
  await expect(rows()).toHaveCount(4);

  await deleteAccount(page);
  await expect(page).toHaveURL('/');
  await page.goto('/profile');
  await expect(page.getByRole('heading', { name: 'Nothing kept yet' })).toBeVisible();
});

test('without IndexedDB the page says so', async () => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This browser cannot keep a profile');
  await expect(page.getByRole('button', { name: 'Import' })).toHaveCount(0);
});
