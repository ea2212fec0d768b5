import type { TestApi } from '../../testing/test-api';
import { issueToken } from '../tool-tokens';
import { makeRelease } from './make-release';

let visitors = 0;

/** The header with which a proxy would pass on a visitor who has not been seen before. It needs TRUST_PROXY. */
function newAddress() {
  visitors++;
  return { 'x-forwarded-for': `10.0.${visitors >> 8}.${visitors & 255}` };
}

/** A team with a token for its tool, which has published and promoted these versions in turn. */
export async function startTeam(api: TestApi, id, ...versions) {
  const holder = { headers: { authorization: `Bearer ${await issueToken(api.db, id)}` } };
  const post = (path, body = {}) => api.call('POST', `/api/tools/${id}/${path}`, holder, body);
  const self = {
    holder,
    post,
    publish: (version, options?) => post('releases', makeRelease(id, version, options)),
    promote: (version, percent?) => post('promote', { version, percent }),
    revoke: (version) => post('revoke', { version }),
    preview: (version, hours?) => post('previews', { version, hours }),
    status: async () => (await api.call('GET', `/api/tools/${id}`, holder)).body,
    async served(bucket?) {
      const answer = await api.call('GET', `/api/registry${bucket === undefined ? '' : `?bucket=${bucket}`}`);
      return answer.body.tools.find((tool) => tool.id === id);
    },
    async report(version, loaded, times = 1, headers = {}) {
      const body = { tool: id, hash: makeRelease(id, version).release.hash, loaded, milliseconds: 40 };
      for (let sent = 0; sent < times; sent++)
        await api.call('POST', '/api/registry/loads', { headers: { ...newAddress(), ...headers } }, body);
    },
    /** What a tab sends after a scan, from `times` addresses. */
    async ran(version, crash?, times = 1, headers = {}) {
      const runs = [{ tool: id, hash: makeRelease(id, version).release.hash, crash }];
      let answer;
      for (let sent = 0; sent < times; sent++)
        answer = await api.call('POST', '/api/registry/runs', { headers: { ...newAddress(), ...headers } }, { runs });
      return answer;
    },
    crashes: async () => (await api.call('GET', `/api/tools/${id}/crashes`, holder)).body.crashes,
  };
  for (const version of versions) {
    await self.publish(version);
    await self.promote(version);
  }
  return self;
}
