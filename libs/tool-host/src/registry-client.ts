import { CONTRACT_VERSION, type Registry } from '@faceaura/api-schema';
import { rolloutBucket } from './bucket';
import type { KeyValues } from './key-values';

const FIRST_TIMEOUT_MS = 10_000;
/** With an earlier answer to fall back on, a hanging API is not worth a long wait. */
const LATER_TIMEOUT_MS = 2_500;

/** Gives a function that tells what this browser should get now, or the last answer if the API is down. */
export function registryClient(storage: KeyValues): () => Promise<Registry> {
  let lastAnswer: Registry | undefined;
  let asking: Promise<Registry> | undefined;

  async function ask(): Promise<Registry> {
    try {
      const response = await fetch(`/api/registry?bucket=${rolloutBucket(storage)}&contract=${CONTRACT_VERSION}`, {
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

  return () => (asking ??= ask().finally(() => (asking = undefined)));
}
