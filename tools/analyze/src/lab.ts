import { toRelease, type Release } from '@faceaura/api-schema';
import type { Need } from '@faceaura/measure';
import type { Options } from '@faceaura/tool-sdk';
import { availableParallelism } from 'node:os';
import type { Analyzed, Scanned } from '../page/protocol';
import { launchChromium } from './browser-launch';
import { builtWorkerUrl, lastBuild, releaseIn } from './built-files';
import { startFileServer, type PhotoSource } from './file-server';
import { createLanes } from './lanes';

/** Each page holds its own copy of the models. */
const MOST_PAGES = 4;

export interface AnalyzeCase {
  file?: PhotoSource;
  /** Up to five photos of one person, read together. */
  files?: PhotoSource[];
  options?: Options;
  /** Measures even where a photo check would refuse. */
  force?: boolean;
}

/** The built worker and remotes in headless Chromium. Calls queue, so start many and await them together. */
export interface Lab {
  scan(file: PhotoSource, order: { needs: readonly Need[]; force?: boolean; silhouette?: boolean }): Promise<Scanned>;
  analyze(toolId: string, analyzeCase: AnalyzeCase): Promise<Analyzed>;
  close(): Promise<void>;
}

export interface LabOptions {
  /** Lets several tools read one photo for the price of one scan, and costs memory. */
  keepScans?: boolean;
  /** By tool, the folder of a build to run in place of its last one. */
  builds?: Record<string, string>;
}

export async function openLab({ keepScans = false, builds = {} }: LabOptions = {}): Promise<Lab> {
  const workerUrl = builtWorkerUrl();
  const buildOf = (toolId: string): string => builds[toolId] ?? lastBuild(toolId);
  const files = await startFileServer(buildOf);
  const browser = await launchChromium().catch(async (error: unknown) => {
    await files.close();
    throw error;
  });
  const releases = new Map<string, Release>();

  const inLane = createLanes(Math.min(availableParallelism(), MOST_PAGES), async () => {
    const page = await browser.newPage();
    await page.goto(files.url);
    await page.evaluate(([url, keep]) => window.lab.start(url, keep), [workerUrl, keepScans] as const);
    return page;
  });

  return {
    scan(file, { needs, force = false, silhouette = false }) {
      const order = { photoUrl: files.offer(file), needs, force, silhouette };
      return inLane(order.photoUrl, (page) => page.evaluate((sent) => window.lab.scan(sent), order));
    },
    async analyze(toolId, { file, files: several = file === undefined ? [] : [file], options = {}, force = false }) {
      const release = releases.get(toolId) ?? toRelease(releaseIn(buildOf(toolId)), `/remotes/${toolId}/`);
      releases.set(toolId, release);
      const order = { release, photoUrls: several.map((each) => files.offer(each)), options, force };
      return inLane(order.photoUrls.at(0), (page) => page.evaluate((sent) => window.lab.analyze(sent), order));
    },
    async close() {
      await browser.close();
      await files.close();
    },
  };
}
