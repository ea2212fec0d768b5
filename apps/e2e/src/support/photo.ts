import { expect, type Locator, type Page } from '@playwright/test';

/** Waits until the first canvas inside shows a picture: opaque in its middle row, and of more than one colour. */
export async function expectDrawn(around: Locator): Promise<void> {
  const colours = () =>
    around
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        if (canvas.width === 0) return 0;
        const row = canvas.getContext('2d')!.getImageData(0, canvas.height / 2, canvas.width, 1);
        return new Set(new Uint32Array(row.data.buffer).filter((colour) => colour >>> 24 === 255)).size;
      });
  await expect.poll(colours).toBeGreaterThan(20);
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
