import type { Crash, Language, LoadReport, Release, RunReport } from '@faceaura/api-schema';
import type { Need } from '@faceaura/contract';
import type { Texts, Tool } from '@faceaura/tool-sdk';
import { createChooser, type Choice, type ChoiceSources } from './choose-release';
import { describeCrash } from './describe-crash';
import { loadTexts } from './load-texts';
import { fetchTool, loadTool } from './load-tool';
import { createRunLog } from './run-log';
import { fetchStandIn, scanNeeds, standInOf } from './stand-in';

const LONGEST_REPORTED_MS = 120_000;
/** How often a tool that stays on the screen is checked. */
const WATCH_EVERY_MS = 60_000;

export interface OpenTool {
  release: Release;
  tool: Tool;
  language: Language;
  texts: Texts;
  guard: Guard;
}

/** What the host does about a release that throws once it has loaded. */
export interface Guard {
  /** What a Scan must hold, for this release and for its fallback. */
  needs: readonly Need[];
  /** The version that crashed in this tab, if this release stands in for one. */
  replaces?: string;
  noteRun(): void;
  noteCrash(stage: Crash['stage'], error: unknown): void;
  /** Fetches the fallback's files. It never rejects. */
  fetchFallback(): Promise<unknown>;
  /** Moves the tab to the fallback, and tells those who watch the tool. Gives nothing if there is none that works. */
  fallBack(): Promise<OpenTool | undefined>;
}

export interface OpenerHost extends ChoiceSources {
  /** Tells the platform whether a release loaded, which is how a failing canary gets withdrawn. */
  report(load: LoadReport): void;
  /** The same for how releases have run. */
  reportRuns(runs: RunReport): void;
  /** Whether a load has just failed through no fault of the release, as with a lost network. */
  isHostAtFault(): Promise<boolean>;
}

export interface ToolOpener {
  /** A tool's code and texts, from the previous release if the current one fails to load. */
  open(toolId: string, language: Language): Promise<OpenTool>;
  /** What `open` would give, if it needs to fetch nothing. */
  alreadyOpen(toolId: string, language: Language): OpenTool | undefined;
  /**
   * Tells how the drawing of a tool's page went: a release that throws as it first draws has failed to load.
   * Returns true if opening the tool again will give its fallback.
   */
  settleDraw(open: OpenTool, failure?: { error: unknown }): boolean;
  /** Call it at the end of every scan. It is also called whenever a tab that has opened a tool is hidden. */
  sendRuns(): void;
  /**
   * Calls `onStopped` if the tab's release is revoked, its tool disabled or its preview over; opening the tool then
   * chooses afresh. Calls `onReplaced` with the fallback after a crash. Returns a function that ends the watch.
   */
  watch(toolId: string, onStopped: () => void, onReplaced: (open: OpenTool) => void): () => void;
  /** Fetches a tool's code and texts, never its models. It runs nothing, and does not tie the tab to that release. */
  prefetch(toolId: string, language: Language): Promise<void>;
}

interface Kept extends Choice {
  /** Set from when it has loaded until its page has been drawn once, or it has run. */
  unprovenLoadMs?: number;
  replaces?: string;
}

/** For an error in a tool's drawing. A lazy chunk that did not arrive is the network's fault. */
export function drawFailed(guard: Guard, error: unknown): void {
  if (error instanceof Error && error.name === 'ChunkLoadError') return;
  guard.noteCrash('draw', error);
  void guard.fallBack();
}

/** One for each tab, which keeps the release that it first opened, whatever is promoted or rolled back meanwhile. */
export function createToolOpener(host: OpenerHost): ToolOpener {
  const { served, choose, mayRun } = createChooser(host);
  const opened = new Map<string, Kept>();
  /** The fallback that the next opening takes, after a release has failed to draw. */
  const nextTries = new Map<string, Choice>();
  const loaded = new Map<string, OpenTool>();
  const watchers = new Set<{ toolId: string; onReplaced(open: OpenTool): void }>();
  const runs = createRunLog(host.reportRuns);
  const sendIfHidden = (): void => void (document.hidden && runs.send());

  function report({ release, pass }: Choice, elapsed: number, crash?: Crash): void {
    const milliseconds = Math.min(Math.round(elapsed), LONGEST_REPORTED_MS);
    // QA's loads say nothing about what visitors get.
    if (!pass) host.report({ tool: release.id, hash: release.hash, loaded: !crash, milliseconds, crash });
  }

  function settleLoad(kept: Kept, crash?: Crash): void {
    if (kept.unprovenLoadMs !== undefined) report(kept, kept.unprovenLoadMs, crash);
    kept.unprovenLoadMs = undefined;
  }

  function guardOf(kept: Kept, language: Language): Guard {
    const { release, pass, replaces } = kept;
    const note: typeof runs.note = pass ? () => undefined : runs.note;
    const standIn = standInOf(kept);
    const fetchFallback = async (): Promise<unknown> => standIn && fetchStandIn(standIn).catch(() => undefined);
    let fallingBack: Promise<OpenTool | undefined> | undefined;

    async function fallBack(): Promise<OpenTool | undefined> {
      await fetchFallback();
      // It is dropped from `kept` if it is revoked meanwhile.
      if (!standIn || !kept.fallback) return undefined;
      const next = { release: standIn, replaces: release.version };
      const open = await load(next, language);
      opened.set(release.id, next);
      for (const watcher of watchers) if (watcher.toolId === release.id) watcher.onReplaced(open);
      return open;
    }

    return {
      needs: scanNeeds(kept),
      replaces,
      fetchFallback,
      noteRun() {
        settleLoad(kept);
        note(release);
      },
      noteCrash: (stage, error) => note(release, describeCrash(release, stage, error)),
      fallBack: () =>
        (fallingBack ??= fallBack().catch((error: unknown) => {
          console.error(error);
          return (fallingBack = undefined);
        })),
    };
  }

  async function load(kept: Kept, language: Language): Promise<OpenTool> {
    const { release } = kept;
    const [tool, texts] = await Promise.all([loadTool(release), loadTexts(release, language)]);
    const open = { release, tool, language, texts, guard: guardOf(kept, language) };
    loaded.set(`${release.entry} ${language}`, open);
    document.addEventListener('visibilitychange', sendIfHidden);
    return open;
  }

  async function loadChoice(choice: Choice, language: Language): Promise<OpenTool> {
    const { release, fallback } = choice;
    const kept: Kept = { ...choice };
    const start = performance.now();
    try {
      const open = await load(kept, language);
      kept.unprovenLoadMs = performance.now() - start;
      opened.set(release.id, kept);
      return open;
    } catch (error) {
      const elapsed = performance.now() - start;
      if (!(await host.isHostAtFault())) report(choice, elapsed, describeCrash(release, 'load', error));
      if (!fallback) throw error;
      console.error(`${release.id} ${release.version} failed to load; trying ${fallback.version}.`, error);
      return loadChoice({ release: fallback }, language);
    }
  }

  function alreadyOpen(toolId: string, language: Language): OpenTool | undefined {
    return loaded.get(`${opened.get(toolId)?.release.entry} ${language}`);
  }

  return {
    alreadyOpen,
    sendRuns: runs.send,

    async open(toolId, language) {
      const kept = opened.get(toolId);
      if (kept) return alreadyOpen(toolId, language) ?? load(kept, language);
      const nextTry = nextTries.get(toolId);
      nextTries.delete(toolId);
      return loadChoice(nextTry && (await mayRun(nextTry)) ? nextTry : await choose(toolId), language);
    },

    settleDraw({ release, guard }, failure) {
      const kept = opened.get(release.id);
      if (kept?.release.entry !== release.entry) return Boolean(kept?.replaces && failure);
      if (kept.unprovenLoadMs === undefined) {
        if (failure) drawFailed(guard, failure.error);
        return false;
      }
      settleLoad(kept, failure && describeCrash(release, 'draw', failure.error));
      if (!failure || !kept.fallback) return false;

      opened.delete(release.id);
      nextTries.set(release.id, { release: kept.fallback });
      return true;
    },

    watch(toolId, onStopped, onReplaced) {
      const watcher = { toolId, onReplaced };
      watchers.add(watcher);
      const ended = new AbortController();
      const { signal } = ended;
      async function check(): Promise<void> {
        const kept = opened.get(toolId);
        if (!kept || document.hidden) return;
        // Asked together, they are one request.
        const [goesOn, hasFallback] = await Promise.all([
          mayRun(kept),
          kept.fallback && mayRun({ release: kept.fallback }),
        ]);
        if (!hasFallback) kept.fallback = undefined;
        if (goesOn || signal.aborted) return;
        if (opened.get(toolId)?.release === kept.release) opened.delete(toolId);
        onStopped();
      }
      addEventListener('online', check, { signal });
      document.addEventListener('visibilitychange', check, { signal });
      const timer = setInterval(check, WATCH_EVERY_MS);
      void check();
      return () => {
        watchers.delete(watcher);
        ended.abort();
        clearInterval(timer);
      };
    },

    async prefetch(toolId, language) {
      const release = await served(toolId);
      await loadTexts(release, language);
      await fetchTool(release);
    },
  };
}
