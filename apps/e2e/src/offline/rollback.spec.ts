import { runAdmin } from '@faceaura/test-support';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { PLAIN, typeGirths } from '../body/body-pages';
import { hotelPage, test } from '../support/network';
import { integrityOf } from '../support/next-build';
import { giveAnotherScan, shownReport } from '../support/scanning';
import { expectSaved, goOffline, savedPaths, savedText } from './saved';

test.use({ serviceWorkers: 'allow' });

const ID = 'body-shape-detector';
const BUILT = new URL(`../../../../dist/remotes/${ID}/`, import.meta.url);
const OLD_LABEL = 'Find my shape';
const NEW_LABEL = 'Find my shape now';
const NEW_HASH = '9999999999999999';

/** The built tool, with another label on its button. */
function version9() {
  const release = JSON.parse(readFileSync(new URL('release.json', BUILT), 'utf8'));
  const files: Record<string, string> = {};
  for (const path of Object.keys(release.integrity)) {
    let bytes = readFileSync(new URL(path, BUILT));
    if (path === 'texts/en.json') bytes = Buffer.from(String(bytes).replace(`"${OLD_LABEL}"`, `"${NEW_LABEL}"`));
    release.integrity[path] = integrityOf(bytes);
    files[path] = bytes.toString('base64');
  }
  return { files, release: { ...release, hash: NEW_HASH, manifest: { ...release.manifest, version: '9.0.0' } } };
}

test('an installed app gets a release and its rollback at the next online load, and keeps each offline', async ({
  page,
  request,
  network,
  nextServer,
}) => {
  const token = (await runAdmin({ DATA_DIR: nextServer.dataDir }, 'token', ID)).trim();
  const control = async (action: string, data?: object) => {
    const headers = { authorization: `Bearer ${token}` };
    await expect(await request.post(`${nextServer.url}/api/tools/${ID}/${action}`, { headers, data })).toBeOK();
    // A browser may keep the registry's answer for a second.
    await page.waitForTimeout(1100);
  };
  const expectLabel = async (label: string) => {
    await giveAnotherScan(page);
    await page.goto(network.url + PLAIN);
    await expect(page.getByRole('button', { name: OLD_LABEL })).toHaveText(label);
  };
  const savedRelease = async () =>
    JSON.parse((await savedText(page, '/api/registry')) ?? '{}').tools?.find(({ id }) => id === ID).hash;

  network.server = nextServer.url;
  await page.goto(network.url + PLAIN);
  await page.getByTestId('consent').click();
  await typeGirths(page, '92', '66', '97');
  await expectSaved(page);
  const oldHash = await savedRelease();

  await control('releases', version9());
  await control('promote', { version: '9.0.0', percent: 100 });
  // A web page that comes in place of the new code is not saved, and the tool goes on with its fallback.
  network.fail(hotelPage, new RegExp(`${NEW_HASH}/tool.js`));
  await expectLabel(OLD_LABEL);
  await expect.poll(savedRelease).toBe(NEW_HASH);
  expect(await savedPaths(page)).not.toContain(`/remotes/${ID}/${NEW_HASH}/tool.js`);

  // The next load mends the copy, though the tool is not opened.
  network.mend();
  await page.goto(`${network.url}/pricing`);
  await expect.poll(() => savedText(page, '/offline-copy.json')).toContain(`${NEW_HASH}/tool.js`);
  await goOffline(page, network);
  await expectLabel(NEW_LABEL);

  await control('rollback');
  await expectLabel(NEW_LABEL);
  network.mend();
  await expectLabel(OLD_LABEL);
  await expect.poll(savedRelease).toBe(oldHash);
  await goOffline(page, network);
  await expectLabel(OLD_LABEL);
  await typeGirths(page, '92', '66', '97');
  await shownReport(page);
});
