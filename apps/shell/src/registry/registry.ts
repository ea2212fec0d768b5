import type { Registry, RegistryTool } from '@faceaura/api-schema';
import { rolloutBucket } from './bucket';

const FIRST_TIMEOUT_MS = 10_000;
/** With an earlier answer to fall back on, a hanging API is not worth a long wait. */
const LATER_TIMEOUT_MS = 2_500;

let lastAnswer: Registry | undefined;
let asking: Promise<Registry> | undefined;

async function ask(): Promise<Registry> {
  try {
    const response = await fetch(`/api/registry?bucket=${rolloutBucket()}`, {
      signal: AbortSignal.timeout(lastAnswer ? LATER_TIMEOUT_MS : FIRST_TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`The registry answered ${response.status}.`);
    const answer: Registry = await response.json();
    if (!Array.isArray(answer.tools)) throw new Error('The registry answered with no list of tools.');
    return (lastAnswer = answer);
  } catch (error) {
    if (lastAnswer) return lastAnswer;
    throw error;
  }
}

/** The release that this browser should get now, or the last one known if the API is down. */
export async function findRelease(toolId: string): Promise<RegistryTool> {
  asking ??= ask().finally(() => (asking = undefined));
  const release = (await asking).tools.find(({ id }) => id === toolId);
  if (!release) throw new Error(`The registry has no tool "${toolId}".`);
  return release;
}
