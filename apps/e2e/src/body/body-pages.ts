import type { Page } from '@playwright/test';

export const PLAIN = '/ai-tools/body-shape-detector';
export const AI = '/ai-tools/body-shape-detector-ai';
export const BODY_FILE = /\/(pose|body|silhouette)\./;

export async function typeGirths(page: Page, chest: string, waist: string, hip: string) {
  await page.getByRole('textbox', { name: 'Chest or bust' }).fill(chest);
  await page.getByRole('textbox', { name: 'Waist' }).fill(waist);
  await page.getByRole('textbox', { name: 'Hip', exact: true }).fill(hip);
  await page.getByRole('button', { name: 'Find my shape' }).click();
}
