import { CONTRACT_VERSION, type ReleaseStatus, type ToolStatus } from '@faceaura/api-schema';
import { createHash, timingSafeEqual } from 'node:crypto';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { App } from '../http/create-app';
import { HttpError } from '../http/http-error';

/** The site's figures and not this copy's, so every copy gives the same. */
const RELEASE_GAUGES = {
  percent: 'The share of browsers that get the release.',
  loads: 'Addresses that tried to load the release in the last seven days.',
  failures: 'Of those, the addresses at which it failed to load.',
  runs: 'Addresses at which the release ran in the last seven days.',
  faults: 'Of those, the addresses at which it threw.',
} satisfies Partial<Record<keyof ReleaseStatus, string>>;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

interface MetricSources {
  token: string;
  build: string;
  statuses(): Promise<ToolStatus[]>;
}

/** `/metrics`, for Prometheus. Requests are counted by their route's pattern, since an address may hold a token. */
export function metricsRoutes(app: App, { token, build, statuses }: MetricSources): void {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  new Gauge({
    name: 'faceaura_build_info',
    help: 'The shell that this copy serves.',
    labelNames: ['build', 'contract'],
    registers,
  }).set({ build, contract: CONTRACT_VERSION }, 1);

  const durations = new Histogram({
    name: 'faceaura_http_request_duration_seconds',
    help: 'How long requests took to answer.',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    durations.observe({ method, route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / 1000);
  });

  for (const [figure, help] of Object.entries(RELEASE_GAUGES) as [keyof typeof RELEASE_GAUGES, string][]) {
    new Gauge({
      name: `faceaura_release_${figure}`,
      help,
      labelNames: ['tool', 'version', 'role'],
      registers,
      async collect() {
        const tools = await statuses();
        this.reset();
        for (const { id: tool, releases } of tools) {
          for (const release of releases.filter(({ role }) => role !== 'idle')) {
            this.set({ tool, version: release.version, role: release.role }, release[figure]);
          }
        }
      },
    });
  }

  app.get('/metrics', async ({ headers }, reply) => {
    const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    if (!timingSafeEqual(digest(given), digest(token)))
      throw new HttpError(401, 'Send METRICS_TOKEN as a bearer token.');
    return reply.type(register.contentType).send(await register.metrics());
  });
}
