import { sql, type Kysely } from 'kysely';
import { z } from 'zod';
import type { SendToAuth } from '../identity/auth-service';
import { refuse } from './auth-refusal';

/** The public call that mails each type of token. */
const MAILING_PATHS = { signup: '/signup', magiclink: '/otp', recovery: '/recover' };

const requestSchema = z.looseObject({
  type: z.enum(['signup', 'magiclink', 'recovery']),
  email: z.string().toLowerCase(),
});

interface Token {
  email_otp: string;
  hashed_token: string;
}

/**
 * Supabase's `POST /admin/generate_link`, which gives a token without mailing it. With it a local server can stand in
 * for a staging project. It makes the public call, and takes the token from the mailer.
 */
export class LinkGenerator {
  private readonly awaited = new Map<string, Token | undefined>();

  constructor(
    private readonly db: Kysely<unknown>,
    private readonly send: SendToAuth,
    private readonly publishableKey: string,
  ) {}

  /** True if the token was asked for here, so that no mail is due. */
  takes(email: string, token: Token): boolean {
    if (!this.awaited.has(email)) return false;
    this.awaited.set(email, token);
    return true;
  }

  async generate(body: unknown): Promise<Response> {
    const request = requestSchema.safeParse(body).data;
    if (!request) return refuse(400, 'validation_failed', 'Give an email, and a type of signup, magiclink or recovery');
    const { type, email } = request;
    // The wait between two mails does not bind an admin.
    await sql`update auth.users set confirmation_sent_at = null, recovery_sent_at = null where email = ${email}`.execute(
      this.db,
    );
    this.awaited.set(email, undefined);
    try {
      const response = await this.send(MAILING_PATHS[type], {
        method: 'POST',
        headers: { apikey: this.publishableKey, 'content-type': 'application/json' },
        body: JSON.stringify(request),
      });
      if (!response.ok) return response;
      const token = this.awaited.get(email);
      if (token) return Response.json({ email, verification_type: type, ...token });
      return type === 'signup'
        ? refuse(422, 'email_exists', 'A user with this email address has already been registered')
        : refuse(404, 'user_not_found', 'User not found');
    } finally {
      this.awaited.delete(email);
    }
  }
}
