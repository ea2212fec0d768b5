import { readKeys, readOutbox, runAdmin, startServer } from '@faceaura/test-support';
import { createTasks } from '.';
import { readDeployment } from './deployment';

const TOOL = 'body-shape-detector';

// Its auth server plays the staging project.
let server, project;
beforeAll(async () => {
  server = await startServer();
  project = { SUPABASE_URL: server.url, SUPABASE_SECRET_KEY: (await readKeys(server.dataDir)).secretKey };
}, 120_000);
afterAll(() => server?.stop());

const lacks = async (variables) => (await readDeployment(`${server.url}/`, variables)).site.lacks;

test('a missing variable is named in each need that it fails, and a wrong one stops the run', async () => {
  const dataDir = expect.stringContaining('set DATA_DIR');
  expect(await lacks({ DATA_DIR: server.dataDir })).toEqual({});
  expect(await lacks({ DATA_DIR: 'no-such-folder' })).toEqual({ grants: dataDir, previews: dataDir });
  expect(await lacks(project)).toEqual({ mail: expect.stringContaining('set QA_EMAIL') });
  await expect(lacks({ SUPABASE_URL: server.url })).rejects.toThrow('Set both');
  await expect(lacks({ ...project, SUPABASE_URL: `${server.url}/another` })).rejects.toThrow('signs its users in at');
  await expect(lacks({ QA_EMAIL: 'qa' })).rejects.toThrow('QA_EMAIL is not an address');
});

test('a team pins a release with its token, which goes to no other site than its own', async () => {
  const team = { DATA_DIR: 'none', FACEAURA_TOKEN: await runAdmin({ DATA_DIR: server.dataDir }, 'token', TOOL) };
  const tasks = createTasks(await readDeployment(server.url, { ...team, FACEAURA_URL: `${server.url}/` }));
  expect(await tasks.previewLink({ tool: TOOL })).toContain(`/ai-tools/${TOOL}?release=`);
  await expect(tasks.previewLink({ tool: TOOL, version: '9.9.9' })).rejects.toThrow('9.9.9');
  const elsewhere = await readDeployment(server.url, { ...team, FACEAURA_URL: `${server.url}/another` });
  expect(elsewhere.teamToken).toBeUndefined();
});

test('a project mails nothing for a task, and a test that stops half way leaves no account or rating', async () => {
  const tasks = createTasks(await readDeployment(server.url, { ...project, QA_EMAIL: 'QA@example.com' }));
  const read = async (path, headers = {}) => (await fetch(server.url + path, { headers })).json();
  const accounts = async () => (await read('/auth/v1/admin/users', { apikey: project.SUPABASE_SECRET_KEY })).users;

  const rater = await tasks.createAccount({ grant: 'admin' });
  const headers = { authorization: `Bearer ${(await tasks.signIn(rater)).bearer}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ tool: TOOL, stars: 1, comment: 'Left behind', language: 'en' });
  await fetch(`${server.url}/api/reviews/`, { method: 'POST', headers, body });
  await tasks.signUpUnverified(tasks.newVisitor(null));
  tasks.newVisitor(null);
  expect(rater.email).toMatch(/^qa\+[\w-]+@example\.com$/);
  expect(await readOutbox(server.url, rater.email)).toEqual([]);
  expect(await accounts()).toHaveLength(2);
  expect((await read('/api/admin/analytics', headers)).ratings.count).toBe(1);

  await tasks.deleteAccounts(null);
  expect(await accounts()).toEqual([]);
  const { bearer } = await tasks.createAccount({ grant: 'admin' });
  expect((await read('/api/admin/analytics', { authorization: `Bearer ${bearer}` })).ratings.count).toBe(0);
});
