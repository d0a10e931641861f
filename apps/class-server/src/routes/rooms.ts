import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Classroom } from '../classroom.ts';
import { isFromOtherSite } from '../http.ts';
import { addressOf } from '../secure/sender.ts';
import { forgetSecrets, signedOut, tokenOf, visitor } from './session.ts';

/** Another service on the class's port. It sees only signed-in students' requests, with their whole path and without the sign-in. */
export interface Mounted {
  request(
    request: IncomingMessage,
    response: ServerResponse,
    visitor: { account: string; address: string },
  ): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer, visitor: { address: string }): void;
  close(): Promise<void>;
}

const LOOK_EVERY_MS = 2000;

/** Lets only signed-in students reach the rooms, and only for as long as they are signed in. */
export function guardRooms(room: Classroom, rooms: Mounted) {
  return {
    request(request: IncomingMessage, response: ServerResponse) {
      const student = visitor(room, request);
      if (student)
        return rooms.request(forgetSecrets(request), response, {
          account: student.id,
          address: addressOf(request),
        });
      const { code, message, status } = signedOut();
      request.resume();
      // The rooms' client reads `problem`.
      response.writeHead(status, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ code, problem: code, message }));
    },
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer) {
      const token = tokenOf(request);
      if (!room.accounts.whose(token) || isFromOtherSite(request))
        return void socket.end('HTTP/1.1 401 Unauthorized\r\nConnection: close\r\n\r\n', () =>
          socket.destroy(),
        );
      const watch = setInterval(() => {
        if (socket.destroyed) clearInterval(watch);
        else if (!room.accounts.whose(token)) socket.destroy();
      }, LOOK_EVERY_MS).unref();
      rooms.upgrade(forgetSecrets(request), socket, head, { address: addressOf(request) });
    },
  };
}
