import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { createServer, type Server as TlsServer } from 'node:tls';
import type { Keyed } from './own-certificates.ts';

/** The first byte of every TLS connection, and of no HTTP request. */
const HANDSHAKE = 22;
const SILENCE_MS = 60_000;

/** Makes an HTTP server answer HTTPS too, on the same port. `keyedFor` gives a connection its certificate. */
export function speakBothWays(server: Server, keyedFor: (socket: Socket) => Promise<Keyed>): void {
  // The server itself goes on listening, because only then does it keep its time limits.
  const listeners = server.listeners('connection');
  const answer = (socket: Socket) => {
    for (const listener of listeners) listener.call(server, socket);
  };
  const byCertificate = new Map<string, TlsServer>();

  function decrypt(socket: Socket, keyed: Keyed) {
    const secure =
      byCertificate.get(keyed.cert) ??
      createServer({ ...keyed, ALPNProtocols: ['http/1.1'], handshakeTimeout: SILENCE_MS }, answer).on(
        'tlsClientError',
        (_, failed) => failed.destroy(),
      );
    byCertificate.set(keyed.cert, secure);
    secure.emit('connection', socket);
  }

  server.removeAllListeners('connection').on('connection', (socket: Socket) => {
    const drop = () => socket.destroy();
    socket.on('error', drop).once('end', drop).setTimeout(SILENCE_MS, drop);
    socket.once('data', (first: Buffer) => {
      socket.off('end', drop).setTimeout(0, drop).pause().unshift(first);
      if (first[0] !== HANDSHAKE) {
        answer(socket);
        socket.resume();
      } else
        keyedFor(socket)
          .then((keyed) => socket.destroyed || decrypt(socket, keyed))
          .catch(drop);
    });
  });
}
