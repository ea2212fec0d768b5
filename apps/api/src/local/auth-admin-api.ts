import { sql, type Kysely } from 'kysely';
import { z } from 'zod';
import { refuse } from './auth-refusal';
import type { LinkGenerator } from './generate-link';

const USERS_PATH = /^\/auth\/v1\/admin\/users(?:\/([0-9a-f-]{36}))?$/;
const LINK_PATH = '/auth/v1/admin/generate_link';
const USER_COLUMNS = sql`id, email, raw_app_meta_data as app_metadata`;

const updateSchema = z.object({ app_metadata: z.record(z.string(), z.unknown()) });

async function listUsers(db: Kysely<unknown>, query: URLSearchParams): Promise<Response> {
  const perPage = Number(query.get('per_page') ?? 50);
  const { rows } = await sql`
    select ${USER_COLUMNS} from auth.users where strpos(email, ${query.get('filter') ?? ''}) > 0
    order by created_at limit ${perPage} offset ${(Number(query.get('page') ?? 1) - 1) * perPage}`.execute(db);
  return Response.json({ users: rows });
}

/** As on Supabase, the given keys are merged in and a null removes its key. */
async function updateUser(db: Kysely<unknown>, id: string, body: unknown): Promise<unknown> {
  const changes = JSON.stringify(updateSchema.parse(body).app_metadata);
  const { rows } = await sql`
    update auth.users set raw_app_meta_data = jsonb_strip_nulls(raw_app_meta_data::jsonb || ${changes}::jsonb)
    where id = ${id} returning ${USER_COLUMNS}`.execute(db);
  return rows[0];
}

function deleteUser(db: Kysely<unknown>, id: string): Promise<unknown> {
  return db.transaction().execute(async (transaction) => {
    // The audit log holds the address, and has no foreign key to take it away.
    await sql`delete from auth.audit_log_entries where payload::jsonb ->> 'actor_id' = ${id}`.execute(transaction);
    await sql`delete from auth.flow_state where user_id = ${id}`.execute(transaction);
    const { numAffectedRows } = await sql`delete from auth.users where id = ${id}`.execute(transaction);
    return numAffectedRows ? {} : undefined;
  });
}

/** The calls of Supabase's admin API that FaceAura makes and @supabase/lite lacks. Undefined for any other call. */
export async function answerAdminCall(
  request: Request,
  db: Kysely<unknown>,
  secretKey: string,
  links: LinkGenerator,
): Promise<Response | undefined> {
  const { pathname, searchParams } = new URL(request.url);
  const match = USERS_PATH.exec(pathname);
  if (!match && (pathname !== LINK_PATH || request.method !== 'POST')) return undefined;
  if (request.headers.get('apikey') !== secretKey) return refuse(403, 'not_admin', 'User not allowed');
  if (!match) return links.generate(await request.json().catch(() => undefined));

  const [, id] = match;
  if (!id) return request.method === 'GET' ? listUsers(db, searchParams) : undefined;
  if (request.method !== 'PUT' && request.method !== 'DELETE') return undefined;
  const answer = request.method === 'PUT' ? await updateUser(db, id, await request.json()) : await deleteUser(db, id);
  return answer ? Response.json(answer) : refuse(404, 'user_not_found', 'User not found');
}
