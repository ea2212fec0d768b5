import { expect, type Locator, type Page } from '@playwright/test';

/** Runs in the page: whether the canvas's middle row holds more opaque colours than a plain fill would. */
export function showsPicture(canvas: HTMLCanvasElement): boolean {
  if (canvas.width === 0) return false;
  const row = canvas.getContext('2d')!.getImageData(0, canvas.height / 2, canvas.width, 1);
  return new Set(new Uint32Array(row.data.buffer).filter((colour) => colour >>> 24 === 255)).size > 20;
}

/** Waits until the first canvas inside shows a picture. */
export async function expectDrawn(around: Locator): Promise<void> {
  await expect.poll(() => around.locator('canvas').first().evaluate(showsPicture)).toBe(true);
}

/** The size of the photo that was used last, of those that the browser keeps for today. */
export function keptPhotoSize(page: Page): Promise<{ width: number; height: number }> {
  return page.evaluate(async () => {
    const answer = (request: IDBRequest) =>
      new Promise((done) => (request.onsuccess = done)).then(() => request.result);
    const { name } = (await indexedDB.databases()).find((each) => each.name?.startsWith('faceaura-day-'))!;
    const database = await answer(indexedDB.open(name!));
    const records = await answer(database.transaction('photos').objectStore('photos').getAll());
    database.close();
    const [{ photo }] = records.sort((a: { usedAt: string }, b: { usedAt: string }) =>
      b.usedAt.localeCompare(a.usedAt),
    );
    return { width: photo.width, height: photo.height };
  });
}
