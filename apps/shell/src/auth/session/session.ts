import { AuthClient, isAuthApiError, isAuthSessionMissingError, type GoTrueClient } from '@supabase/supabase-js';
import { readBootstrap } from '../../app/bootstrap';
import { removeSavedCopy } from '../../offline/saved-copy';
import { eraseProfile } from '../../profile/erase-profile';
import { erasePhotosAndResults } from '../../scan/erase';
import { safeStorage } from '../../storage/safe-storage';
import { syncAccount } from '../account';
import { SESSION_KEY } from './stored-session';

/** supabase-js sets no limit of its own, and a form must not say "Signing in..." for ever. */
const REQUEST_TIMEOUT_MS = 20_000;

let client: GoTrueClient | undefined;

export function authEndpoint(): { url: string; headers: Record<string, string> } {
  const { supabaseUrl = location.origin, publishableKey } = readBootstrap().site.settings.auth;
  return { url: `${supabaseUrl}/auth/v1`, headers: { apikey: publishableKey } };
}

export function fetchInTime(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return fetch(input, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
}

/** The tab's one client. It refreshes the session, and hears of other tabs' sign-ins and sign-outs. */
export function auth(): GoTrueClient {
  if (!client) {
    client = new AuthClient({
      ...authEndpoint(),
      fetch: fetchInTime,
      storage: safeStorage,
      storageKey: SESSION_KEY,
      // A PKCE link works only in the browser that asked for it.
      flowType: 'implicit',
      // Its own reading hides a link's error and leaves the tokens in the history.
      detectSessionInUrl: false,
    });
    client.onAuthStateChange(syncAccount);
  }
  return client;
}

/** supabase-js returns its errors; this throws them. */
export async function succeed<T extends { error: Error | null }>(call: Promise<T>): Promise<T> {
  const result = await call;
  if (result.error) throw result.error;
  return result;
}

/** Refreshes the session first if it is about to expire. */
export async function accessToken(): Promise<string | undefined> {
  return (await auth().getSession()).data.session?.access_token;
}

/** Needs no network: without a stored token, supabase-js only tells this tab and the others. */
export async function dropSession(): Promise<void> {
  safeStorage.removeItem(SESSION_KEY);
  await auth().signOut({ scope: 'local' });
}

/** Leaves nothing of a deleted account in this browser. */
async function clearBrowser(): Promise<void> {
  // A browser that blocks IndexedDB has no profile.
  await Promise.allSettled([erasePhotosAndResults(), eraseProfile()]);
  await removeSavedCopy();
  safeStorage.clear();
  try {
    sessionStorage.clear();
  } catch {
    // A browser that blocks it has nothing in it.
  }
  await dropSession();
}

/** For when the API refuses the token: the user may have signed out or deleted the account on another device. */
export async function dropSessionIfEnded(): Promise<{ isDeleted: boolean }> {
  const { error } = await auth().getUser();
  const isDeleted = error?.code === 'user_not_found';
  if (isDeleted) await clearBrowser();
  else if (isAuthSessionMissingError(error) || (isAuthApiError(error) && [401, 403].includes(error.status))) {
    await dropSession();
  }
  return { isDeleted };
}

/** Ends the user's sessions on every device. */
export async function signOut(): Promise<void> {
  await succeed(auth().signOut({ scope: 'global' }));
  await erasePhotosAndResults();
}

export async function deleteAccount(): Promise<void> {
  const token = await accessToken();
  if (!token) throw new Error('No valid session found');
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetchInTime('/api/user/account', { method: 'DELETE', headers });
  if (response.ok) return clearBrowser();
  // An earlier try may have worked, and its answer been lost.
  if (response.status === 401 && (await dropSessionIfEnded()).isDeleted) return;
  const body = await response.json().catch(() => undefined);
  throw new Error(body?.message ?? 'Failed to delete account');
}
