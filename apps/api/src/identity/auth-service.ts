import { z } from 'zod';
import { HttpError } from '../http/http-error';

const TIMEOUT_MS = 10_000;
const USERS_PER_PAGE = 200;

/** Calls Supabase Auth. `path` follows `/auth/v1`. */
export type SendToAuth = (path: string, init: RequestInit) => Promise<Response>;

/** What an operator can grant, as keys of `app_metadata`. Users can write `user_metadata`, so it is never read. */
export const GRANTS = {
  admin: { key: 'role', value: 'admin' },
  premium: { key: 'plan', value: 'premium' },
} as const;

export type Grant = keyof typeof GRANTS;

const userSchema = z
  .object({ id: z.guid(), email: z.string().nullish(), app_metadata: z.record(z.string(), z.unknown()).nullish() })
  .transform(({ id, email, app_metadata: granted }) => ({
    id,
    email: email ?? '',
    isAdmin: granted?.[GRANTS.admin.key] === GRANTS.admin.value,
    isPremium: granted?.[GRANTS.premium.key] === GRANTS.premium.value,
  }));

export type User = z.infer<typeof userSchema>;

function unavailable(cause: unknown): HttpError {
  return new HttpError(503, 'The sign-in service cannot be reached. Try again shortly.', { cause });
}

export class AuthService {
  constructor(
    private readonly send: SendToAuth,
    private readonly keys: { publishableKey: string; secretKey: string },
  ) {}

  /** Asks the service each time: a token's signature stays good after sign-out and deletion, and its claims go stale. */
  async userOf(accessToken: string): Promise<User | undefined> {
    const headers = { apikey: this.keys.publishableKey, authorization: `Bearer ${accessToken}` };
    const response = await this.call('/user', { headers }, [400, 401, 403, 404]);
    return userSchema.optional().parse(response);
  }

  async findByEmail(address: string): Promise<User | undefined> {
    const email = address.trim().toLowerCase();
    for (let page = 1; ; page++) {
      // The filter matches any part of an address.
      const query = new URLSearchParams({ filter: email, page: String(page), per_page: String(USERS_PER_PAGE) });
      const { users } = z.object({ users: z.array(userSchema) }).parse(await this.callAsAdmin('GET', `?${query}`));
      const user = users.find((candidate) => candidate.email === email);
      if (user || users.length < USERS_PER_PAGE) return user;
    }
  }

  async setGrant(userId: string, grant: Grant, isGranted: boolean): Promise<void> {
    const { key, value } = GRANTS[grant];
    await this.callAsAdmin('PUT', `/${userId}`, { body: { app_metadata: { [key]: isGranted ? value : null } } });
  }

  /** A user who is gone already counts as deleted. */
  async deleteUser(userId: string): Promise<void> {
    await this.callAsAdmin('DELETE', `/${userId}`, { body: { should_soft_delete: false }, expected: [404] });
  }

  /** Rejects unless the service answers. */
  async ping(): Promise<void> {
    await this.call('/health', { headers: { apikey: this.keys.publishableKey } });
  }

  private callAsAdmin(method: string, path: string, options?: { body: object; expected?: number[] }): Promise<unknown> {
    const { secretKey } = this.keys;
    const headers = { apikey: secretKey, authorization: `Bearer ${secretKey}`, 'content-type': 'application/json' };
    return this.call(
      `/admin/users${path}`,
      { method, headers, body: JSON.stringify(options?.body) },
      options?.expected,
    );
  }

  /** The answer's JSON, or undefined for one of the `expected` refusals. */
  private async call(path: string, init: RequestInit, expected: number[] = []): Promise<unknown> {
    try {
      const response = await this.send(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (response.ok) return await response.json();
      await response.body?.cancel();
      if (expected.includes(response.status)) return undefined;
      throw new Error(`Supabase Auth answered ${response.status}`);
    } catch (error) {
      throw unavailable(error);
    }
  }
}
