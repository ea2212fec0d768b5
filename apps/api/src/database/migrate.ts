import { Migrator, sql, type Migration } from 'kysely';
import { StartError } from '../start-error';
import { SCHEMA, type Database } from './database';
import { MIGRATIONS } from './migrations';

function toMigration(statements: string[]): Migration {
  return {
    async up(transaction) {
      await sql`set local search_path to ${sql.id(SCHEMA)}`.execute(transaction);
      for (const statement of statements) await sql.raw(statement).execute(transaction);
    },
  };
}

/** Applies what is missing, in one transaction under an advisory lock, so that processes may start together. */
export async function migrate(db: Database): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, statements]) => [name, toMigration(statements)]);
  const { error } = await new Migrator({
    db: db.withoutPlugins(),
    migrationTableSchema: SCHEMA,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
  }).migrateToLatest();

  if (!error) return;
  if (String(error).includes('corrupted migrations')) {
    throw new StartError(`The database was migrated by another version of FaceAura, probably a newer one. ${error}`);
  }
  throw error;
}
