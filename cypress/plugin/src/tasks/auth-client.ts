import { AuthClient } from '@supabase/supabase-js';
import type { Deployment } from './deployment';

type Client = InstanceType<typeof AuthClient>;

/** Not `createClient`, which throws on Node 20 for lack of WebSocket. */
function connect(authUrl: string, key: string): Client {
  const headers = { apikey: key, Authorization: `Bearer ${key}` };
  return new AuthClient({ url: `${authUrl}/auth/v1`, headers, persistSession: false, autoRefreshToken: false });
}

export function asVisitor({ authUrl, publishableKey }: Deployment): Client {
  return connect(authUrl, publishableKey);
}

export function asAdmin({ authUrl, secretKey, site }: Deployment): Client['admin'] {
  if (!secretKey) throw new Error(`This needs the secret key: ${site.lacks.grants}. cy.needs skips a test without it.`);
  return connect(authUrl, secretKey).admin;
}

/** The client returns its errors, and a task must throw them. */
export async function succeed<Answer extends { data: unknown; error: Error | null }>(
  call: Promise<Answer>,
): Promise<Extract<Answer, { error: null }>['data']> {
  const { data, error } = await call;
  if (error) throw new Error(`Supabase Auth refused a task: ${error.message}`, { cause: error });
  return data;
}
