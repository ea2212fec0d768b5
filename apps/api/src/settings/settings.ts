import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { secureDatabaseUrl } from './database-url';
import { isLoopback } from './loopback';
import { NOT_PUBLISHABLE, publishableKeySchema } from './publishable-key';
import { StartError } from './start-error';

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address', abort: true });

const origin = webAddress
  .transform((address) => new URL(address))
  .refine((url) => url.href === `${url.origin}/`, 'must be an origin with no path, such as https://example.com')
  .refine((url) => /^[\w.:[\]-]+$/.test(url.host), 'must name one host')
  .transform((url) => url.origin);

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

const proxyAddress = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'uniquelocal'])]);

/** How many proxies stand in front, or their addresses. `true` is one: trusting every hop lets visitors pose as others. */
const trustProxy = z.union(
  [wholeNumber(0, 10), z.stringbool().transform(Number), list.pipe(z.array(proxyAddress).min(1))],
  'must be true, false, a number of proxies, or a list of their addresses',
);

const environmentSchema = z.object({
  PORT: wholeNumber(1, 65_535).default(4200),
  HOST: z
    .string()
    .refine((host) => isIP(host) !== 0 || z.hostname().safeParse(host).success, 'must be an IP address or a host name')
    .default('127.0.0.1'),
  DATA_DIR: z.string().default('.data'),
  SITE_URL: origin.optional(),
  GUEST_DAILY_SCANS: wholeNumber(0, 1_000_000).default(1),
  FREE_DAILY_SCANS: wholeNumber(0, 1_000_000).default(3),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// address' }).optional(),
  DATABASE_CA_FILE: z.string().optional(),
  DATABASE_POOL_SIZE: wholeNumber(1, 1000).default(10),
  /** pg's own, for an address without a host. */
  PGHOST: z.string().optional(),
  SUPABASE_URL: origin.optional(),
  SUPABASE_PUBLISHABLE_KEY: publishableKeySchema.optional(),
  SUPABASE_SECRET_KEY: z.string().optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  BLOG_URL: webAddress.optional(),
  REMOTE_ORIGINS: list.pipe(z.array(origin)).default([]),
  REMOTES_DIR: z.string().optional(),
  TRUST_PROXY: trustProxy.default(0),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII with no spaces')
    .optional(),
  DRAIN_SECONDS: wholeNumber(0, 600).optional(),
  CONTACT_EMAIL: z.email('must be an e-mail address').optional(),
  CONTACT_ADDRESS: z.string().max(200, 'must be at most 200 characters').optional(),
  CONTACT_PHONE: z
    .string()
    .regex(/^\+?[\d\s().-]{5,30}$/, 'must be a phone number')
    .optional(),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .optional(),
});

type Environment = z.infer<typeof environmentSchema>;

const PRODUCTION_SETTINGS = [
  'DATABASE_URL',
  'SUPABASE_URL',
  'SUPABASE_PUBLISHABLE_KEY',
  'SUPABASE_SECRET_KEY',
] as const;

export interface ProductionBackend {
  mode: 'production';
  /** With the choice of TLS in it. */
  databaseUrl: string;
  poolSize: number;
  supabaseUrl: string;
  publishableKey: string;
  secretKey: string;
}

export interface LocalBackend {
  mode: 'local';
  dataDir: string;
  google?: { clientId: string; secret: string };
}

export interface Settings {
  port: number;
  host: string;
  /** Where this process listens. */
  address: string;
  /** Where visitors find the product. */
  siteUrl: string;
  guestDailyScans: number;
  freeDailyScans: number;
  blogUrl?: string;
  remoteOrigins: string[];
  /** Built remotes to seed the registry with, instead of those that came with the server. */
  remotesDir?: string;
  trustProxy: number | string[];
  contact: { email?: string; address?: string; phone?: string };
  logLevel: string;
  metricsToken?: string;
  /** How long a copy that was told to stop goes on serving, while a load balancer notices. */
  drainSeconds: number;
  backend: ProductionBackend | LocalBackend;
}

function chooseBackend(env: Environment): Settings['backend'] {
  const { DATABASE_URL, SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY, SUPABASE_SECRET_KEY } = env;
  if (DATABASE_URL && SUPABASE_URL && SUPABASE_PUBLISHABLE_KEY && SUPABASE_SECRET_KEY) {
    if (SUPABASE_PUBLISHABLE_KEY === SUPABASE_SECRET_KEY) {
      throw new StartError(`SUPABASE_PUBLISHABLE_KEY equals SUPABASE_SECRET_KEY. It ${NOT_PUBLISHABLE}.`);
    }
    return {
      mode: 'production',
      databaseUrl: secureDatabaseUrl(DATABASE_URL, env.DATABASE_CA_FILE, env.PGHOST),
      poolSize: env.DATABASE_POOL_SIZE,
      supabaseUrl: SUPABASE_URL,
      publishableKey: SUPABASE_PUBLISHABLE_KEY,
      secretKey: SUPABASE_SECRET_KEY,
    };
  }
  const given = PRODUCTION_SETTINGS.filter((name) => env[name]);
  if (given.length > 0) {
    const missing = PRODUCTION_SETTINGS.filter((name) => !env[name]);
    throw new StartError(`${missing.join(', ')} must be set along with ${given.join(', ')}.`);
  }
  if (!isLoopback(env.HOST)) {
    throw new StartError(
      `HOST must be a loopback address in local mode, which shows every account's mail to any visitor. To serve others, set ${PRODUCTION_SETTINGS.join(', ')}.`,
    );
  }
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: secret } = env;
  if (!clientId !== !secret) throw new StartError('GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET must be set together.');
  return {
    mode: 'local',
    dataDir: resolve(env.DATA_DIR),
    google: clientId && secret ? { clientId, secret } : undefined,
  };
}

/** A blank value counts as not set. Messages name the setting and never repeat its value, which may be a secret. */
export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data: env, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error) throw new StartError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));

  const backend = chooseBackend(env);
  const address = `http://${isIP(env.HOST) === 6 ? `[${env.HOST}]` : env.HOST}:${env.PORT}`;
  return {
    port: env.PORT,
    host: env.HOST,
    address,
    siteUrl: env.SITE_URL ?? address,
    guestDailyScans: env.GUEST_DAILY_SCANS,
    freeDailyScans: env.FREE_DAILY_SCANS,
    blogUrl: env.BLOG_URL,
    remoteOrigins: env.REMOTE_ORIGINS,
    remotesDir: env.REMOTES_DIR,
    trustProxy: env.TRUST_PROXY,
    contact: { email: env.CONTACT_EMAIL, address: env.CONTACT_ADDRESS, phone: env.CONTACT_PHONE },
    logLevel: env.LOG_LEVEL ?? (backend.mode === 'local' ? 'warn' : 'info'),
    metricsToken: env.METRICS_TOKEN,
    drainSeconds: env.DRAIN_SECONDS ?? (backend.mode === 'local' ? 0 : 5),
    backend,
  };
}
