import type { RegistryTool } from '@faceaura/api-schema';
import type { APIRequestContext, Page } from '@playwright/test';

export async function servedTools(request: APIRequestContext): Promise<RegistryTool[]> {
  return (await (await request.get('/api/registry')).json()).tools;
}

/** Moves to a path without a page load, as a link of the site does. */
export async function navigateInPage(page: Page, path: string) {
  await page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

/** A heading of the tool's own page, which is there only once its remote has loaded and drawn. */
export function toolContent(page: Page, toolId: string) {
  return page.locator(`[data-tool="${toolId}"]`).getByRole('heading', { name: /How it works/i });
}
