import type { Language, Release } from '@faceaura/api-schema';
import { loadTexts, loadTool } from '@faceaura/tool-host';
import type { Texts, Tool } from '@faceaura/tool-sdk';
import { findRelease } from './registry';

export interface OpenTool {
  release: Release;
  tool: Tool;
  language: Language;
  texts: Texts;
}

/** A tab keeps the release that it first opened, whatever is deployed meanwhile. */
const openedReleases = new Map<string, Release>();

async function load(release: Release, language: Language): Promise<OpenTool> {
  const [tool, texts] = await Promise.all([loadTool(release), loadTexts(release, language)]);
  return { release, tool, language, texts };
}

async function loadCurrent(toolId: string, language: Language): Promise<OpenTool> {
  const current = await findRelease(toolId);
  try {
    return await load(current, language);
  } catch (error) {
    if (!current.fallback) throw error;
    console.error(`${toolId} ${current.version} failed to load; trying ${current.fallback.version}.`, error);
    return load(current.fallback, language);
  }
}

/** A tool's code and texts, from the previous release if the current one fails to load. */
export async function openTool(toolId: string, language: Language): Promise<OpenTool> {
  const release = openedReleases.get(toolId);
  if (release) return load(release, language);
  const opened = await loadCurrent(toolId, language);
  openedReleases.set(toolId, opened.release);
  return opened;
}

/** Fetches a tool's code and texts, never its models. It does not tie the tab to that release. */
export async function prefetchTool(toolId: string, language: Language): Promise<void> {
  await load(await findRelease(toolId), language);
}
