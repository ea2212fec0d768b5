import { randomUUID } from 'node:crypto';
import pg from 'pg';

export interface TestPostgres {
  url: string;
  /** Runs one statement on a connection of its own, and gives its rows. */
  query(statement: string): Promise<pg.QueryResultRow[]>;
  drop(): Promise<unknown>;
}

async function query(url: string, statement: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** A new, empty database on the server that TEST_DATABASE_URL names. */
export async function createTestPostgres(): Promise<TestPostgres> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) throw new Error('Set TEST_DATABASE_URL, or run the command through .ci/with-postgres.');

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    url: url.href,
    query: (statement) => query(url.href, statement),
    drop: () => query(serverUrl, `drop database ${name} with (force)`),
  };
}
