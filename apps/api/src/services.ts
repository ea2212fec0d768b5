import type { AuthSettings } from '@faceaura/api-schema';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Database } from './database/database';
import { migrate } from './database/migrate';
import { connectPostgres } from './database/postgres';
import { AuthService } from './identity/auth-service';
import type { LocalAuth } from './local/local-auth';
import type { ProductionBackend, Settings } from './settings/settings';
import { StartError } from './start-error';

/** What features work with. They are the same in both modes. */
export interface Services {
  settings: Settings;
  /** Migrated. */
  db: Database;
  auth: AuthService;
  publicAuth: AuthSettings;
  /** In local mode only. */
  localAuth?: LocalAuth;
  close(): Promise<void>;
}

async function openProductionServices(settings: Settings, backend: ProductionBackend, log: Logger): Promise<Services> {
  const { databaseUrl, supabaseUrl, publishableKey } = backend;
  const db = connectPostgres(databaseUrl, (err) => log.warn({ err }, 'lost a database connection'));
  await sql`select 1`.execute(db).catch((error: NodeJS.ErrnoException) => {
    throw new StartError(`DATABASE_URL does not lead to a working database: ${error.message || error.code}`);
  });
  await migrate(db);
  return {
    settings,
    db,
    auth: new AuthService((path, init) => fetch(`${supabaseUrl}/auth/v1${path}`, init), backend),
    publicAuth: { supabaseUrl, publishableKey },
    close: () => db.destroy(),
  };
}

export async function openServices(settings: Settings, log: Logger): Promise<Services> {
  const { backend } = settings;
  if (backend.mode === 'production') return openProductionServices(settings, backend, log);
  // Production never loads @supabase/lite, which is not meant for it.
  const { openLocalServices } = await import(/* webpackChunkName: "local" */ './local/local-services');
  return openLocalServices(settings, backend);
}
