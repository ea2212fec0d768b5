import { startServer } from '@faceaura/test-support';

/** Starts the one server that most tests share, unless `BASE_URL` names one that is already running. */
export default async function globalSetup() {
  if (process.env.BASE_URL) return;
  const server = await startServer();
  process.env.BASE_URL = server.url;
  process.env.SERVER_DATA_DIR = server.dataDir;
  return () => server.stop();
}
