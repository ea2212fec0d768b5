import { callAuth, newEmail, readOutbox } from '@faceaura/test-support';
import { startTestApi, type TestApi } from '../testing/test-api';

let api: TestApi;
beforeAll(async () => {
  api = await startTestApi();
});
afterAll(() => api.close());

const post = (path, body) => callAuth(api.authServer, path, { body });
const works = async (email, password) => (await post('/token?grant_type=password', { email, password })).ok;

async function signUpAsStranger() {
  const email = newEmail();
  await post('/signup', { email, password: 'stranger' });
  // Past the wait between two mails.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  return email;
}

async function verifyByLink(email) {
  const [{ link }] = await readOutbox(api.url, email);
  const response = await post('/verify', Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1))));
  expect(response.status).toBe(200);
  return response.json();
}

test.each([
  ['a second sign-up', '/signup'],
  ['a login mail', '/otp'],
  ['a reset mail', '/recover'],
])('verifying by %s removes the first password, with no page to do it', async (_, path) => {
  const email = await signUpAsStranger();
  expect((await post(path, { email, password: 'the owner’s' })).status).toBe(200);
  const { user, access_token: token } = await verifyByLink(email);
  expect(await works(email, 'stranger')).toBe(false);
  expect(await works(email, '')).toBe(false);
  expect(user.user_metadata.needs_password).toBe(true);

  const headers = { authorization: `Bearer ${token}` };
  await callAuth(api.authServer, '/user', { method: 'PUT', headers, body: { password: 'the owner’s' } });
  expect(await works(email, 'the owner’s')).toBe(true);
});

test('an only sign-up keeps its password, and so does a verified account that is mailed again', async () => {
  const { email, password } = await api.signUp();
  await post('/otp', { email });
  await verifyByLink(email);
  expect(await works(email, password)).toBe(true);
});
