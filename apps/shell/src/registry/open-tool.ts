import type { Language, Release } from '@faceaura/api-schema';
import { fetchTool, loadTexts, loadTool } from '@faceaura/tool-host';
import type { Texts, Tool } from '@faceaura/tool-sdk';
import { findFailureCause } from '../loading/failure-cause';
import { pinnedRelease } from './pinned-release';
import { findRelease } from './registry';
import { reportLoad } from './report-load';

export interface OpenTool {
  release: Release;
  tool: Tool;
  language: Language;
  texts: Texts;
}

interface Choice {
  release: Release;
  /** What to try if it fails. */
  fallback?: Release;
  /** QA's loads say nothing about what visitors get, so they are not reported. */
  isPinned?: boolean;
  /** Set from when it has loaded until its page has been drawn once. */
  unprovenLoadMs?: number;
}

/** A tab keeps the release that it first opened, whatever is deployed meanwhile. */
const opened = new Map<string, Choice>();
/** The fallback that the next opening takes, after a release has failed to draw. */
const nextTries = new Map<string, Choice>();
const loaded = new Map<string, OpenTool>();

async function load(release: Release, language: Language): Promise<OpenTool> {
  const [tool, texts] = await Promise.all([loadTool(release), loadTexts(release, language)]);
  const open = { release, tool, language, texts };
  loaded.set(`${release.entry} ${language}`, open);
  return open;
}

/** What `openTool` would give, if it needs to fetch nothing. */
export function alreadyOpen(toolId: string, language: Language): OpenTool | undefined {
  return loaded.get(`${opened.get(toolId)?.release.entry} ${language}`);
}

async function choose(toolId: string): Promise<Choice> {
  const pinned = await pinnedRelease(toolId);
  if (pinned) return { release: pinned, isPinned: true };
  const release = await findRelease(toolId);
  return { release, fallback: release.fallback };
}

async function loadChoice(choice: Choice, language: Language): Promise<OpenTool> {
  const { release, fallback, isPinned } = choice;
  const start = performance.now();
  try {
    const open = await load(release, language);
    opened.set(release.id, { ...choice, unprovenLoadMs: performance.now() - start });
    return open;
  } catch (error) {
    const milliseconds = performance.now() - start;
    // A lost network or an upgraded shell is not the release's fault, and must not get a canary withdrawn.
    if (!isPinned && !(await findFailureCause())) reportLoad(release, false, milliseconds);
    if (!fallback) throw error;
    console.error(`${release.id} ${release.version} failed to load; trying ${fallback.version}.`, error);
    return loadChoice({ release: fallback }, language);
  }
}

/** A tool's code and texts, from the previous release if the current one fails to load. */
export async function openTool(toolId: string, language: Language): Promise<OpenTool> {
  const kept = opened.get(toolId);
  if (kept) return alreadyOpen(toolId, language) ?? load(kept.release, language);
  const nextTry = nextTries.get(toolId);
  nextTries.delete(toolId);
  return loadChoice(nextTry ?? (await choose(toolId)), language);
}

/**
 * Tells how the first drawing of a tool's page went: a release that loads and then throws is broken too.
 * Returns true if opening the tool again will give its fallback.
 */
export function settleFirstDraw(toolId: string, isDrawn: boolean): boolean {
  const choice = opened.get(toolId);
  if (choice?.unprovenLoadMs === undefined) return false;
  if (!choice.isPinned) reportLoad(choice.release, isDrawn, choice.unprovenLoadMs);
  opened.set(toolId, { release: choice.release });
  if (isDrawn || !choice.fallback) return false;

  opened.delete(toolId);
  nextTries.set(toolId, { release: choice.fallback });
  return true;
}

/** Fetches a tool's code and texts, never its models. It runs nothing, and does not tie the tab to that release. */
export async function prefetchTool(toolId: string, language: Language): Promise<void> {
  const release = await findRelease(toolId);
  await loadTexts(release, language);
  await fetchTool(release);
}
