// Preloaded into the server under test. @supabase/lite has Google's addresses built in, so they are swapped here.
const PATHS = new Map([
  ['https://oauth2.googleapis.com/token', '/token'],
  ['https://www.googleapis.com/oauth2/v3/certs', '/jwks'],
]);

const realFetch = globalThis.fetch;

globalThis.fetch = async (address, init) => {
  const path = PATHS.get(String(address));
  if (!path) throw new Error(`The server under test may not call ${address}`);
  return realFetch(process.env.OIDC_URL + path, init);
};
