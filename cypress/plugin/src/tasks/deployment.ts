import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { WORKSPACE } from '../../../../tools/build/src/paths';
import type { Site } from '../site';

type Variables = Record<string, string | undefined>;

export interface Deployment {
  url: string;
  site: Site;
  authUrl: string;
  publishableKey: string;
  secretKey?: string;
  /** A team's publishing token, if it is for this site. */
  teamToken?: string;
  /** Each new account's address is this one with a tag after a plus sign. */
  mailAddress: string;
  /** Codes and links come from the local outbox, or else from the project's admin API. */
  hasOutbox: boolean;
}

interface PageSettings {
  guestDailyScans: number;
  freeDailyScans: number;
  auth: { supabaseUrl?: string; publishableKey: string };
}

/** The outbox takes any address. A hosted project refuses to mail this one. */
const UNMAILED_ADDRESS = 'faceaura-qa@example.com';

async function read(url: string): Promise<string> {
  const response = await fetch(url).catch((cause) => {
    throw new Error(`Nothing answers at ${url}. Start the server, or set BASE_URL to its address.`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}. Does BASE_URL name a FaceAura site?`);
  return response.text();
}

/** Every page carries the server's public settings. */
async function readSettings(url: string): Promise<PageSettings> {
  const bootstrap = /id="bootstrap"[^>]*>(.*?)<\/script>/s.exec(await read(`${url}/pricing`))?.[1];
  if (!bootstrap) throw new Error(`${url} is not a FaceAura site. Check BASE_URL.`);
  return JSON.parse(bootstrap).site.settings;
}

/** A local server's key, if the folder is that server's own. */
async function localSecretKey(dataDir: string, publishableKey: string): Promise<string | undefined> {
  const keys = await readFile(resolve(WORKSPACE, dataDir, 'secrets.json'), 'utf8').then(JSON.parse, () => undefined);
  return keys?.publishableKey === publishableKey ? keys.secretKey : undefined;
}

/** Asks the site what it is, and works out what the variables allow the tasks to do there. */
export async function readDeployment(baseUrl: string, variables: Variables): Promise<Deployment> {
  const [projectUrl, projectKey, address, dataDir, teamUrl, token] = [
    'SUPABASE_URL',
    'SUPABASE_SECRET_KEY',
    'QA_EMAIL',
    'DATA_DIR',
    'FACEAURA_URL',
    'FACEAURA_TOKEN',
  ].map((name) => variables[name]?.trim() || undefined);
  const url = baseUrl.replace(/\/+$/, '');
  const { auth, guestDailyScans, freeDailyScans } = await readSettings(url);
  const authUrl = auth.supabaseUrl ?? url;
  if (Boolean(projectUrl) !== Boolean(projectKey))
    throw new Error('Set both SUPABASE_URL and SUPABASE_SECRET_KEY, or neither.');
  if (projectUrl && projectUrl.replace(/\/+$/, '') !== authUrl) {
    throw new Error(`SUPABASE_URL is ${projectUrl}, but ${url} signs its users in at ${authUrl}.`);
  }
  if (address && !/^[^\s@]+@[^\s@]+$/.test(address)) throw new Error(`QA_EMAIL is not an address: ${address}`);

  const hasOutbox = !auth.supabaseUrl && !projectKey;
  const secretKey = hasOutbox ? await localSecretKey(dataDir ?? '.data', auth.publishableKey) : projectKey;
  const teamToken = teamUrl?.replace(/\/+$/, '') === url ? token : undefined;

  const accounts = hasOutbox || secretKey ? undefined : 'set SUPABASE_URL and SUPABASE_SECRET_KEY, to make accounts';
  const grants = accounts ?? (secretKey ? undefined : 'set DATA_DIR to the server’s own, to grant roles');
  const lacks: Site['lacks'] = {
    accounts,
    grants,
    mail: accounts ?? (hasOutbox || address ? undefined : 'set QA_EMAIL to an address that the project may mail'),
    previews: teamToken ? undefined : grants,
    'guest scans': guestDailyScans > 0 ? undefined : 'GUEST_DAILY_SCANS is 0 there',
    'one guest scan': guestDailyScans === 1 ? undefined : `GUEST_DAILY_SCANS is ${guestDailyScans} there, not 1`,
    'free scans': freeDailyScans > 0 ? undefined : 'FREE_DAILY_SCANS is 0 there',
  };
  const site = { tools: JSON.parse(await read(`${url}/api/registry`)).tools, freeScans: freeDailyScans, lacks };
  const mailAddress = address?.toLowerCase() ?? UNMAILED_ADDRESS;
  return { url, site, authUrl, publishableKey: auth.publishableKey, secretKey, teamToken, mailAddress, hasOutbox };
}
