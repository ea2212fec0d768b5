// Starts the services of compose.yaml as processes, with loopback ports in place of the containers' addresses.
import { WORKSPACE } from '@faceaura/build';
import { createTestPostgres, freePort, productionSettings, startServer } from '@faceaura/test-support';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { IMAGE } from './image';
import { startNginx } from './nginx';
import { run } from './run';

export const APPS = ['app-1', 'app-2'];

function readServices(variables: Record<string, string>) {
  const text = readFileSync(join(WORKSPACE, 'compose.yaml'), 'utf8');
  const filled = text.replace(/\$\{(\w+):([?-])(.*?)\}/g, (_, name, kind, otherwise) => {
    if (!variables[name] && kind === '?') throw new Error(`compose.yaml requires ${name}.`);
    return variables[name] ?? otherwise;
  });
  return parse(filled, { merge: true }).services;
}

/** What the nginx container's command writes. */
function nginxSite({ command, volumes: [volume] }) {
  const [from, to] = volume.split(':');
  return run(WORKSPACE, ['sh', '-c', command.at(-1).split(' > ')[0].replace(` ${to}/`, ` ${from}/`)]);
}

export async function composeUp(image: string) {
  const [supabase, database] = await Promise.all([startServer(), createTestPostgres()]);
  const [port, ...appPorts] = [await freePort(), await freePort(), await freePort()];
  const { username, password, host, pathname } = new URL(database.url);
  const settings = await productionSettings(supabase, database.url);
  const services = readServices({ ...settings, POSTGRES_PASSWORD: password, SITE_URL: `http://127.0.0.1:${port}` });
  const { POSTGRES_USER: user } = services.postgres.environment;
  const running = {};

  /** `docker compose up --wait <name>`: the old container is stopped, and the new one must become healthy. */
  async function up(name: string, folder = image, extra = {}) {
    await running[name]?.stop();
    const env = { ...IMAGE.env, ...services[name].environment, DRAIN_SECONDS: '0', ...extra };
    env.DATABASE_URL = env.DATABASE_URL.replace(`${user}@postgres:5432/${user}`, `${username}@${host}${pathname}`);
    Object.assign(env, { HOST: '127.0.0.1', PORT: String(appPorts[APPS.indexOf(name)]) });
    running[name] = await startServer(env, join(folder, IMAGE.command[1]));
    await run(folder, IMAGE.healthCheck, env);
    return running[name];
  }

  await Promise.all(APPS.map((name) => up(name)));
  let site = await nginxSite(services.nginx);
  site = site.replace(`listen ${services.nginx.ports[0].split(':').at(-1)};`, `listen 127.0.0.1:${port};`);
  for (const [index, name] of APPS.entries()) {
    const { networks, environment } = services[name];
    site = site.replace(`${networks.default.ipv4_address}:${environment.PORT} `, `127.0.0.1:${appPorts[index]} `);
  }
  if (site.match(/(listen|server) 127\.0\.0\.1:/g)?.length !== 3 || /:420\d\b/.test(site)) {
    throw new Error(`nginx is not set up for the addresses in compose.yaml:\n${site}`);
  }
  const proxy = await startNginx(port, site);

  return {
    url: proxy.url,
    supabase,
    database,
    settings,
    up,
    async down() {
      await Promise.all([proxy, supabase, ...Object.values(running)].map((one) => one.stop()));
      await database.drop();
    },
  };
}
