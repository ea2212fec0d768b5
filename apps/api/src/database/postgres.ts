import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { PARSERS, SCHEMA, type Database } from './database';

const CONNECT_TIMEOUT_MS = 10_000;

export function connectPostgres(connectionString: string, onLostConnection: (error: Error) => void): Database {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    types: { getTypeParser: (oid: number) => PARSERS[oid] ?? pg.types.getTypeParser(oid) },
  });
  // Without listeners, a restart of the database would end this process. The pool's own covers idle clients only.
  pool.on('connect', (client) => client.on('error', onLostConnection));
  pool.on('error', () => undefined);
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }).withSchema(SCHEMA);
}
