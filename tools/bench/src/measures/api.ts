import { LANGUAGES } from '@faceaura/api-schema';
import {
  createTestPostgres,
  productionSettings,
  readKeys,
  runAdmin,
  signUp,
  startServer,
} from '@faceaura/test-support';
import autocannon, { type Options, type Request, type Result } from 'autocannon';
import { medianOf, takeTurns, type Measure, type Row } from '../measure';

const SECONDS = 8;
const CONNECTIONS = 20;
const VISITORS = 4000;
const EVENTS = 5000;
const REPORT_ROUNDS = 41;
const PAGES = ['/', '/about', '/pricing', '/ai-tools', '/ai-tools/face-shape-detector', '/ai-tools/age-detector'];

let sent = 0;

/** Requests come as if through a proxy, from many visitors, so that no one of them meets the rate limit. */
function load(url: string, options: Partial<Options>, vary: (turn: number) => Request): Promise<Result> {
  const setupRequest = (request: Request): Request => {
    const turn = sent++;
    const address = `2001:db8:${(turn % VISITORS).toString(16)}::1`;
    const headers = { 'accept-encoding': 'br', 'x-forwarded-for': address, ...options.headers };
    return { ...request, ...vary(turn), headers };
  };
  return autocannon({ url, connections: CONNECTIONS, ...options, requests: [{ setupRequest }] });
}

function rowsOf(name: string, { requests, latency, errors, non2xx }: Result): Row[] {
  return [
    { label: `${name}: requests`, value: requests.average, unit: '/s' },
    { label: `${name}: 99th percentile`, value: latency.p99, unit: 'ms' },
    { label: `${name}: errors`, value: errors + non2xx, unit: '', atMost: 0 },
  ];
}

/** Adds page views, and then times the report that the analytics page asks for. */
async function reportTimeAfter(url: string, events: number, headers: Record<string, string>): Promise<number> {
  const view = (turn: number): Request => {
    const language = LANGUAGES[Math.floor(turn / PAGES.length) % LANGUAGES.length];
    const event = { type: 'view', page: PAGES[turn % PAGES.length], language, opensVisit: turn % 5 === 0 };
    return { method: 'POST', path: '/api/events', body: JSON.stringify(event) };
  };
  const { errors, non2xx } = await load(url, { amount: events, headers: { 'content-type': 'application/json' } }, view);
  if (errors + non2xx > 0) throw new Error(`${errors + non2xx} events were not accepted.`);

  const { times } = await takeTurns(REPORT_ROUNDS, {
    async times() {
      const started = performance.now();
      const response = await fetch(`${url}/api/admin/analytics`, { headers });
      if (!response.ok) throw new Error(`The analytics report failed: ${await response.text()}`);
      await response.arrayBuffer();
      return performance.now() - started;
    },
  });
  return medianOf(times, Number);
}

export const api: Measure = {
  id: 'api',
  title: 'The server',
  method:
    `One process in production mode on PostgreSQL, under autocannon on loopback: ${CONNECTIONS} connections for ${SECONDS} s a route.\n` +
    'The database, the auth server and autocannon share its cores. Each quota call asks the auth server about its token,\n' +
    'so that figure includes the work of `@supabase/lite`, which stands in for Supabase here.',
  async run() {
    const database = await createTestPostgres();
    const supabase = await startServer();
    const settings = await productionSettings(supabase, database.url);
    const server = await startServer({ ...settings, TRUST_PROXY: '1', LOG_LEVEL: 'warn' });
    try {
      const { email, headers } = await signUp({ url: supabase.url, ...(await readKeys(supabase.dataDir)) });
      await runAdmin(settings, 'grant', email, 'admin');
      const { url } = server;
      const timed = { duration: SECONDS };
      const pages = await load(url, timed, (turn) => ({ path: PAGES[turn % PAGES.length] }));
      const registry = await load(url, timed, (turn) => ({ path: `/api/registry?bucket=${turn % 100}` }));
      const few = await reportTimeAfter(url, EVENTS, headers);
      const many = await reportTimeAfter(url, 9 * EVENTS, headers);
      const quota = await load(url, { ...timed, headers }, () => ({ path: '/api/quota?timeZone=Asia/Kolkata' }));
      return [
        ...rowsOf('Pages', pages),
        ...rowsOf('Registry', registry),
        ...rowsOf('Quota', quota),
        { label: `The analytics report after ${EVENTS.toLocaleString('en')} events`, value: few, unit: 'ms' },
        { label: 'The same after ten times as many', value: many, unit: 'ms' },
      ];
    } finally {
      await server.stop();
      await supabase.stop();
      await database.drop();
    }
  },
};
