import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between the server and its PostgreSQL, so that the database can go away for that server alone. */
export async function openDatabaseLine(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  let isStopped = false;

  const line = createServer((client) => {
    if (isStopped) return client.destroy();
    const database = connect(target);
    for (const socket of [client, database]) {
      sockets.add(socket.on('error', () => undefined).on('close', () => sockets.delete(socket)));
    }
    client.pipe(database).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(line, 'listening');
  url.host = `127.0.0.1:${(line.address() as AddressInfo).port}`;

  const stop = () => {
    isStopped = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: url.href,
    stop,
    start: () => void (isStopped = false),
    /** As after a failover: the open connections neither answer nor end, and new ones work. */
    silence: () => sockets.forEach((socket) => socket.unpipe().resume()),
    close: () => {
      stop();
      line.close();
    },
  };
}
