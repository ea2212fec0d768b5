import type { ServiceHealth } from '@faceaura/api-schema';
import { sql } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../services';

/** A service that takes longer over the simplest call is of no use to a visitor. */
const PATIENCE_MS = 5000;

/** Callers share the probe in hand, so that a public page cannot pile calls onto a service that hangs. */
function watch(probe: () => Promise<unknown>): () => Promise<'up' | 'down'> {
  let inHand: Promise<'up' | 'down'> | undefined;
  return () =>
    (inHand ??= Promise.race([probe().then(() => 'up' as const), sleep(PATIENCE_MS, 'down' as const, { ref: false })])
      .catch(() => 'down' as const)
      .finally(() => (inHand = undefined)));
}

/** The check never rejects, and never says why a service is down: anyone may read it. */
export function createHealthCheck({ db, auth }: Pick<Services, 'db' | 'auth'>): () => Promise<ServiceHealth> {
  const probes = [watch(() => sql`select 1`.execute(db)), watch(() => auth.ping())];
  return async () => {
    const [database, signIn] = await Promise.all(probes.map((probe) => probe()));
    return { api: 'up', database, auth: signIn };
  };
}
