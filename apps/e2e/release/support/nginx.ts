import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a proxy configuration that listens on this loopback port. */
export async function startNginx(port: number, given: string) {
  // Started by root, nginx's workers become another user, who must be able to reach the cache.
  const folder = mkdtempSync('/tmp/faceaura-nginx-');
  chmodSync(folder, 0o755);
  const site = given.replace('/var/cache/nginx/faceaura', join(folder, 'cache'));
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const config = `daemon off; pid nginx.pid; error_log stderr crit; events {} http { access_log off; ${scratch.join(' ')}\n${site} }`;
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
