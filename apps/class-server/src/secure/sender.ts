import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { bare, isLoopback } from '../addresses.ts';

const forwarded = new WeakMap<IncomingMessage, string>();

/** A proxy adds its own sender last. Whatever stands before that, the sender may have written. */
export function believeProxy(request: IncomingMessage): void {
  const address = bare(`${request.headers['x-forwarded-for']}`.split(',').at(-1)?.trim());
  if (isLoopback(request.socket.remoteAddress) && isIP(address)) forwarded.set(request, address);
}

/** Of the computer that a request comes from, also behind a proxy. */
export const addressOf = (request: IncomingMessage): string =>
  forwarded.get(request) ?? bare(request.socket.remoteAddress);

/** Whether the sender used HTTPS, to this server or to a proxy on this computer. */
export const isEncrypted = ({ socket, headers }: IncomingMessage): boolean =>
  'encrypted' in socket || (isLoopback(socket.remoteAddress) && headers['x-forwarded-proto'] === 'https');
