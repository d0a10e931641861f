import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker, Protocol } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { allowance, type Limits } from '../limits.ts';
import { CHANNEL, CLOSED } from '../protocol.ts';

/** A socket that has lost its network is dropped within three of these, so that the others see who is away. */
const PING_MS = 1500;
const MISSED_PINGS = 2;

/** Colyseus trusts the lengths inside a frame, so it is given only the three kinds that our client sends. */
const isKnownFrame = (frame: Buffer) =>
  frame.length === 1
    ? frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM
    : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;

function hasReservation(path: string): boolean {
  const [, code = '', session = ''] = /\/[\w-]+\/(\d+)\?sessionId=([\w-]+)$/.exec(path) ?? [];
  return !!matchMaker.getLocalRoomById(code)?.hasReservedSeat(session);
}

/** Colyseus's WebSocket transport, on a server that belongs to someone else, with limits in front. */
export class MountedTransport extends WebSocketTransport {
  readonly #socketsByAddress = new Map<string, number>();

  constructor(private readonly limits: Limits) {
    super({ noServer: true, pingInterval: 0, maxPayload: limits.messageBytes });
    this.autoTerminateUnresponsiveClients(PING_MS, MISSED_PINGS);
  }

  upgrade(
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
    address = request.socket.remoteAddress ?? '',
  ): void {
    const crowded = (this.#socketsByAddress.get(address) ?? 0) >= this.limits.socketsPerAddress;
    if (crowded || !hasReservation(request.url ?? '')) {
      socket.on('error', () => {});
      const status = crowded ? '429 Too Many Requests' : '404 Not Found';
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      return;
    }
    this.wss.handleUpgrade(request, socket, head, (client) => {
      this.#count(address, 1);
      client.once('close', () => this.#count(address, -1));

      const allowed = allowance(this.limits.messagesPerSecond, 4);
      const emit = client.emit.bind(client);
      client.emit = (event: string, ...args: unknown[]) => {
        // A broken or oversized frame closes the socket by itself. Passed on, each would print a stack.
        if (event === 'error') return true;
        if (event !== 'message' && event !== 'ping') return emit(event, ...args);
        if (client.readyState !== client.OPEN) return false;
        if (allowed() && (event === 'ping' || isKnownFrame(args[0] as Buffer))) return emit(event, ...args);
        client.close(CLOSED.refused);
        setTimeout(() => client.terminate(), 1000).unref();
        return false;
      };
      this.wss.emit('connection', client, request);
    });
  }

  override shutdown(): void {
    clearInterval(this.pingInterval);
    for (const client of this.wss.clients) client.terminate();
    this.wss.close();
  }

  #count(address: string, change: number) {
    const count = (this.#socketsByAddress.get(address) ?? 0) + change;
    if (count) this.#socketsByAddress.set(address, count);
    else this.#socketsByAddress.delete(address);
  }
}
