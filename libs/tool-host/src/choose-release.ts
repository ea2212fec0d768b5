import { isStopped, type RegistryTool, type Release } from '@faceaura/api-schema';
import type { KeyValues } from './key-values';
import { fetchPreviewed, type Pins } from './pins';
import { registryClient } from './registry-client';

/** The tool has been disabled, or its last release revoked. */
export class ToolPaused extends Error {}

export interface Choice {
  release: Release;
  /** What to try if it fails. */
  fallback?: Release;
  isCanary?: boolean;
  /** Set if the release is pinned. */
  pass?: string;
}

export interface ChoiceSources {
  storage: KeyValues;
  pins: Pins;
  /** The pass in the page's address, if the page is this tool's. */
  linkedPass(toolId: string): string | undefined;
}

export interface Chooser {
  /** What visitors in this browser's bucket get. */
  served(toolId: string): Promise<RegistryTool>;
  /** The release that a link or a pin names, or else the served one. */
  choose(toolId: string): Promise<Choice>;
  /** False only if the server says so: without an answer, a tool goes on working. */
  mayRun(choice: Choice): Promise<boolean>;
}

export function createChooser({ storage, pins, linkedPass }: ChoiceSources): Chooser {
  const askRegistry = registryClient(storage);

  async function served(toolId: string): Promise<RegistryTool> {
    const { tools, paused } = await askRegistry();
    const release = tools.find(({ id }) => id === toolId);
    if (release) return release;
    if (paused?.includes(toolId)) throw new ToolPaused(`${toolId} is paused.`);
    throw new Error(`The registry has no tool "${toolId}".`);
  }

  return {
    served,
    async choose(toolId) {
      const pass = linkedPass(toolId) ?? pins.passOf(toolId);
      const pinned = pass !== undefined && (await pins.redeem(toolId, pass));
      if (pinned) return { release: pinned, pass };
      const release = await served(toolId);
      return { release, fallback: release.fallback, isCanary: release.isCanary };
    },
    async mayRun({ release, pass }) {
      try {
        return pass ? Boolean(await fetchPreviewed(release.id, pass)) : !isStopped(await askRegistry(), release);
      } catch {
        return true;
      }
    },
  };
}
