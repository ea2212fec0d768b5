import type { Kysely } from 'kysely';

/** Supabase exposes `public` to anyone with the publishable key. It does not expose this schema. */
export const SCHEMA = 'faceaura';

declare global {
  /** Table name to row type. Each feature declares its own tables into this. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Tables {}
}

/** Bound to the private schema. Raw `sql` fragments must name the schema themselves. */
export type Database = Kysely<Tables>;

/** By type OID. Both drivers read these the same way, so that a query's result does not depend on the mode. */
export const PARSERS: Record<number, (text: string) => unknown> = {
  /* bytea */ 17: (text) => Buffer.from(text.slice(2), 'hex'),
  /* bigint */ 20: Number,
  /* date */ 1082: String,
  /* timestamptz */ 1184: (text) => new Date(text),
  /* numeric */ 1700: Number,
};
