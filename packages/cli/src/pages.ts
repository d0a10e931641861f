import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from './errors.ts';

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

/** Serves the pages until the process ends, and gives their address. */
export async function servePages({ host = '127.0.0.1', port, before, upgrade }: Serving): Promise<URL> {
  const pages = sirv(pagesFolder, { etag: true });
  const server = createServer((request, response) =>
    before ? before(request, response, () => pages(request, response)) : pages(request, response),
  );
  if (upgrade) server.on('upgrade', upgrade);
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. Close the other program, or choose another with --port.`
        : `Could not listen on ${host}, port ${port} (${error.code}). Check --host and --port.`,
    );
  });
  return new URL(
    `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
  );
}
