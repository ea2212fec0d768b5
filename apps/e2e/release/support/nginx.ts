import { WORKSPACE } from '@faceaura/build';
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs the shipped proxy configuration on these loopback ports. */
export async function startNginx(port: number, upstreamPorts: number[]) {
  // Started by root, nginx's workers become another user, who must be able to reach the cache.
  const folder = mkdtempSync('/tmp/faceaura-nginx-');
  chmodSync(folder, 0o755);
  const ports = [port, ...upstreamPorts];
  const site = readFileSync(join(WORKSPACE, 'apps/api/deploy/nginx.conf'), 'utf8')
    .replace('/var/cache/nginx/faceaura', join(folder, 'cache'))
    .replace(/:420(\d);/g, (_, index) => `:${ports[index]};`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const config = `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch.join(' ')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), config);

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env, stdio: 'inherit' });
  await once(child, 'spawn');
  const url = `http://127.0.0.1:${port}`;
  await expect(async () => expect((await fetch(`${url}/api/health`)).ok).toBe(true)).toPass({ timeout: 30_000 });
  return {
    url,
    async stop() {
      child.kill();
      await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
