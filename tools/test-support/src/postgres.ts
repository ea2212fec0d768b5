import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** A new, empty database on the server that TEST_DATABASE_URL names. */
export async function createTestPostgres(): Promise<{ url: string; drop(): Promise<void> }> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) throw new Error('Set TEST_DATABASE_URL, or run the command through .ci/with-postgres.');

  async function run(statement: string): Promise<void> {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await run(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run(`drop database ${name} with (force)`) };
}
