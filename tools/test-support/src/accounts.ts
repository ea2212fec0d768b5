import { distPath } from '../../build/src/paths';
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** A local-mode server, as its auth clients know it. */
export interface AuthServer {
  url: string;
  publishableKey: string;
}

export interface TestUser {
  id: string;
  email: string;
  password: string;
  /** As supabase-js stores it. */
  session: { access_token: string; refresh_token: string; expires_at: number };
  headers: { authorization: string };
}

export interface OutboxMail {
  to: string;
  subject: string;
  text: string;
  html: string;
  code?: string;
  link: string;
}

export function newEmail(): string {
  return `visitor-${randomUUID().slice(0, 13)}@example.com`;
}

/** The mail sent to this address, newest first. */
export async function readOutbox(serverUrl: string, to: string): Promise<OutboxMail[]> {
  const response = await fetch(`${serverUrl}/dev/mail.json?${new URLSearchParams({ to })}`);
  const mails: OutboxMail[] = await response.json();
  return mails.map((mail) => ({
    ...mail,
    code: /^\d{6}$/m.exec(mail.text)?.[0],
    link: /^http\S+$/m.exec(mail.text)?.[0] ?? '',
  }));
}

export function callAuth(
  { url, publishableKey }: AuthServer,
  path: string,
  { method = 'POST', body, headers }: { method?: string; body?: object; headers?: object },
): Promise<Response> {
  return fetch(`${url}/auth/v1${path}`, {
    method,
    headers: { apikey: publishableKey, 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

/** Signs up and verifies through the auth server's own API, with the code from the outbox. */
export async function signUp(server: AuthServer, fullName = 'Asha Rao'): Promise<TestUser> {
  const email = newEmail();
  const password = 'correct horse';
  const signedUp = await callAuth(server, '/signup', { body: { email, password, data: { full_name: fullName } } });
  if (!signedUp.ok) throw new Error(`Sign-up failed: ${await signedUp.text()}`);
  const [{ code }] = await readOutbox(server.url, email);
  const verified = await callAuth(server, '/verify', { body: { type: 'signup', email, token: code } });
  if (!verified.ok) throw new Error(`Verification failed: ${await verified.text()}`);
  const session = await verified.json();
  return {
    id: session.user.id,
    email,
    password,
    session,
    headers: { authorization: `Bearer ${session.access_token}` },
  };
}

/** The keys that a local-mode server made on its first start. */
export async function readKeys(dataDir: string): Promise<{ publishableKey: string; secretKey: string }> {
  return JSON.parse(await readFile(join(dataDir, 'secrets.json'), 'utf8'));
}

/** Settings for a production-mode server, with a running local-mode one standing in for the Supabase project. */
export async function productionSettings(
  supabase: { url: string; dataDir: string },
  databaseUrl: string,
): Promise<Record<string, string>> {
  const { publishableKey, secretKey } = await readKeys(supabase.dataDir);
  return {
    DATABASE_URL: databaseUrl,
    SUPABASE_URL: supabase.url,
    SUPABASE_PUBLISHABLE_KEY: publishableKey,
    SUPABASE_SECRET_KEY: secretKey,
    DRAIN_SECONDS: '0',
  };
}

/** Runs the built admin command with these settings, and gives what it printed. Rejects if it fails. */
export async function runAdmin(settings: Record<string, string>, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(process.execPath, [distPath('api/admin.js'), ...args], {
    env: settings,
  });
  return stdout;
}
