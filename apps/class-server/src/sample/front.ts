import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import sirv from 'sirv';
import { hostOf, isLoopback } from '../addresses.ts';
import { listen } from '../network.ts';
import type { NetworkOptions } from '../options.ts';
import type { Router } from '../secure/front.ts';

/** A site whose name was pointed at this computer, and whoever comes through a proxy here, are not its user. */
function isFromHere({ socket, headers }: IncomingMessage): boolean {
  const named = `http://${headers.host}`;
  const isPassedOn = 'x-forwarded-for' in headers || 'forwarded' in headers;
  return isLoopback(socket.remoteAddress) && URL.canParse(named) && isLoopback(hostOf(named)) && !isPassedOn;
}

/**
 * The port of a sample class, which has the kit's pages at its top. Anyone may enter such a class, so only this computer
 * reaches it. Others get the pages alone.
 */
export async function openSampleFront({ host = '127.0.0.1', port = 4173 }: NetworkOptions, folder: string) {
  const pages = sirv(folder, { etag: true });
  let serve = (_: Promise<Router>) => {};
  const ready = new Promise<Router>((resolve) => (serve = resolve));
  ready.catch(() => {});

  const server = createServer((request, response) => {
    if (!isFromHere(request)) return pages(request, response);
    const [path = '', query] = `${request.url}`.split(/(?=\?)/);
    const toClass = () =>
      ready.then(
        (router) => router.request(request, response),
        () => void response.destroy(),
      );
    // Rooms belong to the class.
    if (/^\/together(\.html)?$/.test(path))
      response.writeHead(303, { location: `/kit/together.html${query ?? ''}` }).end();
    else if (path === '/') void toClass();
    else pages(request, response, toClass);
  });
  const sockets = new Set<Duplex>();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    if (!isFromHere(request)) return socket.destroy();
    ready.then(
      (router) => router.upgrade(request, socket, head),
      () => {},
    );
  });

  const { url, networkUrls } = await listen(server, host, port);
  async function close() {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), 'close');
  }
  return { url, networkUrls: [], guestUrls: networkUrls, certificate: undefined, close, serve };
}
