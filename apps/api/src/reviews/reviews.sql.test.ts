import { randomUUID } from 'node:crypto';
import { startTestApi, type TestApi } from '../testing/test-api';
import { reviewRoutes } from './review-routes';

const TOOLS = ['first', 'second', 'third', 'fourth', 'fifth'].map((id) => ({ id }));

let api: TestApi;
let admin;
beforeAll(async () => {
  api = await startTestApi({ TRUST_PROXY: '1' }, (app, { db }) => reviewRoutes(app, db, async () => TOOLS));
  admin = await api.signUp('admin');
});
afterAll(() => api.close());

let visitors = 0;
/** Each has an address of its own in the proxy's header, and so a rate limit of its own. */
const guest = () => ({ headers: { 'x-browser-id': randomUUID(), 'x-forwarded-for': `192.0.2.${++visitors}` } });
const rate = (who, review) => api.call('POST', '/api/reviews/', who, review);
const summary = async (tool) => (await api.call('GET', `/api/reviews/?tool=${tool}`)).body;
const figures = async (tool) => (await summary(tool)).ratings.find((rating) => rating.tool === tool);
const waiting = async (tool) => (await api.call('GET', `/api/admin/reviews?status=pending&tool=${tool}`, admin)).body;
const decide = (id, status, who = admin) => api.call('PATCH', `/api/admin/reviews/${id}`, who, { status });

test('a browser has one rating for a tool, which it can change and remove', async () => {
  const [one, other] = [guest(), guest()];
  await Promise.all([1, 2, 3].map((stars) => rate(one, { tool: 'first', stars })));
  await rate(one, { tool: 'first', stars: 5 });
  await rate(other, { tool: 'first', stars: 2 });
  expect(await figures('first')).toEqual({ tool: 'first', average: 3.5, count: 2 });
  expect((await api.call('GET', '/api/reviews/mine', one)).body).toMatchObject([{ tool: 'first', stars: 5 }]);

  await api.call('DELETE', '/api/reviews/mine/first', one);
  expect(await figures('first')).toEqual({ tool: 'first', average: 2, count: 1 });
  expect(JSON.stringify(await api.db.selectFrom('reviews').selectAll().execute())).not.toContain(
    other.headers['x-browser-id'],
  );
});

test('a guest’s rating passes to their account, and goes when the account is deleted', async () => {
  const browser = guest();
  const user = await api.signUp();
  await rate(browser, { tool: 'second', stars: 1 });
  await rate({ headers: { ...browser.headers, ...user.headers } }, { tool: 'second', stars: 3 });
  await rate({ headers: { ...guest().headers, ...user.headers } }, { tool: 'second', stars: 4, comment: 'Useful' });
  expect(await figures('second')).toMatchObject({ average: 4, count: 1 });

  expect((await api.call('DELETE', '/api/user/account', user)).status).toBe(200);
  expect(await figures('second')).toBeUndefined();
  expect((await waiting('second')).total).toBe(0);
});

test('a comment shows only while an admin has approved those very words', async () => {
  const author = guest();
  const review = { tool: 'third', stars: 4, comment: '<b>बढ़िया</b> & "clear"', language: 'hi' };
  await rate(author, review);
  await rate(guest(), { tool: 'third', stars: 5 });
  expect((await summary('third')).reviews).toEqual([]);
  const { reviews, total } = await waiting('third');
  expect(total).toBe(1);
  const { id } = reviews[0];

  expect((await decide(id, 'approved', guest())).status).toBe(401);
  expect((await decide(id, 'approved', await api.signUp())).status).toBe(403);
  expect((await decide(id, 'approved')).status).toBe(200);
  expect((await summary('third')).reviews).toEqual([review]);
  await rate(author, { ...review, stars: 3 });
  expect((await api.call('GET', '/api/reviews/')).body.reviews).toEqual([{ ...review, stars: 3 }]);

  await rate(author, { ...review, comment: 'Something else' });
  expect((await decide(id, 'approved')).status).toBe(404);
  await decide((await waiting('third')).reviews[0].id, 'rejected');
  expect(await summary('third')).toMatchObject({ reviews: [] });
  expect(await figures('third')).toMatchObject({ count: 2 });
  expect((await api.call('GET', '/api/admin/reviews', admin)).body.reviews).toMatchObject([{ status: 'rejected' }]);
});

test('a pasted comment loses its control characters and nothing else', async () => {
  const { body } = await rate(guest(), { tool: 'fourth', stars: 5, comment: ' one\u0000\r\ntwo 👩‍🦱 \n' });
  expect(body.comment).toBe('one\ntwo 👩‍🦱');
});

test.each([
  [{ stars: 0 }, 400, /stars/],
  [{ stars: 4.5 }, 400, /stars/],
  [{ comment: 'x'.repeat(501) }, 400, /comment.*500/],
  [{ verdict: 'oval' }, 400, /verdict/],
  [{ tool: 'unknown' }, 404, /no tool "unknown"/],
])('a bad rating is refused with its cause (%#)', async (change, status, message) => {
  const answer = await rate(guest(), { tool: 'fifth', stars: 5, ...change });
  expect(answer).toMatchObject({ status, body: { message: expect.stringMatching(message) } });
  expect(await figures('fifth')).toBeUndefined();
});

test('a rating needs an account or a browser id', async () => {
  expect((await rate(undefined, { tool: 'fifth', stars: 5 })).body.message).toMatch(/x-browser-id/);
});

test('one address cannot keep rating under new ids, and others are not held up', async () => {
  const { headers } = guest();
  const statuses: number[] = [];
  for (let sent = 0; sent < 31; sent++) {
    statuses.push(
      (await rate({ headers: { ...headers, 'x-browser-id': randomUUID() } }, { tool: 'fourth', stars: 5 })).status,
    );
  }
  expect(statuses).toEqual([...Array(30).fill(200), 429]);
  expect((await rate(guest(), { tool: 'fourth', stars: 5 })).status).toBe(200);
});
