import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { listen } from '@manyhands/class-server/network';
import sirv from 'sirv';

/** The demo's built pages. */
export const pagesFolder = fileURLToPath(new URL('./pages', import.meta.url));

export interface Serving {
  host?: string;
  port: number;
  /** Sees each request first, and calls `next` for the pages to answer it. */
  before?: (...args: [...Parameters<RequestListener>, next: () => void]) => void;
  /** Gets each request to open a WebSocket. */
  upgrade?: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

/** Serves the pages until the process ends, and gives their address: the network's, if it is let in. */
export async function servePages({ host = '127.0.0.1', port, before, upgrade }: Serving): Promise<URL> {
  const pages = sirv(pagesFolder, { etag: true });
  const server = createServer((request, response) =>
    before ? before(request, response, () => pages(request, response)) : pages(request, response),
  );
  if (upgrade) server.on('upgrade', upgrade);
  const { url, networkUrls } = await listen(server, host, port);
  return new URL(networkUrls[0] ?? url);
}
