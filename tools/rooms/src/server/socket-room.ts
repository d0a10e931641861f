import {
  type Client,
  ClientState,
  Room as ColyseusRoom,
  ErrorCode,
  Protocol,
  ServerError,
} from '@colyseus/core';
import type { Replay } from '@manyhands/core';
import { CHANNEL, CLOSED } from '../protocol.ts';
import { RoomLog } from '../room/log.ts';
import { readRequest } from '../room/requests.ts';
import type { OpenRoom } from '../room/room.ts';
import type { Link } from '../room/seating.ts';
import { type House, openRoom } from './house.ts';

const HELLO_SECONDS = 20;
/** How long a room waits before it tries a full disk again. */
const UNSAVED_MS = 2000;

/** A socket with this much unread is dropped. Its page comes back to the present state. */
const MOST_UNREAD_BYTES = 2 ** 20;

/** What `sendBytes` puts first. It would copy each message again, and so double the long pauses to collect them. */
const FRAME_START = String.fromCharCode(Protocol.ROOM_DATA_BYTES, CHANNEL);

function linkTo(client: Client): Link {
  const socket = client.ref as typeof client.ref & { bufferedAmount: number; terminate(): void };
  return {
    close: (code) => client.leave(code),
    send(json) {
      if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
      else client.raw(Buffer.from(FRAME_START + json));
    },
  };
}

/** The Colyseus room, which carries a `Room`'s messages and clears it when it is idle. */
export const socketRoomOf = (house: House): (new () => ColyseusRoom) =>
  class extends ColyseusRoom {
    override autoDispose = false;
    /** There is no schema state to patch. */
    override patchRate = 0;
    override seatReservationTime = HELLO_SECONDS;
    #room!: OpenRoom<{ link: Link }>;
    readonly #guests = new Map<Client, { link: Link } | undefined>();
    readonly #accounts = new WeakMap<Client, string>();
    #watch?: NodeJS.Timeout;
    #reopen?: NodeJS.Timeout;
    #lastDeed = performance.now();
    #lastSeen = performance.now();

    override async onCreate({ code }: { code: string }) {
      this.roomId = code;
      try {
        // Its pages come back by themselves, and so open it again from its last whole line.
        this.#room = await openRoom(house, code, {
          onListing: (listing) => this.setMetadata(listing).catch((error) => house.onError(error, code)),
          onLost: () => this.#end(false),
          onUnsaved: () => {
            this.#reopen = setTimeout(() => this.#end(false), UNSAVED_MS);
          },
        });
      } catch (error) {
        // Colyseus prints the stack of any other kind.
        throw new ServerError(ErrorCode.APPLICATION_ERROR, (error as Error).message);
      }
      this.onMessage(CHANNEL, (client, bytes: Buffer) => this.#hear(client, bytes.toString()));
      const { emptyMs, idleMs } = house.limits;
      this.#watch = setInterval(() => this.#clearIfIdle(), Math.min(emptyMs, idleMs) / 10);
    }

    override onJoin(client: Client, { account }: { account?: string }) {
      if (account) this.#accounts.set(client, account);
      const wait = setTimeout(() => this.#guests.has(client) || client.leave(), HELLO_SECONDS * 1000);
      client.ref.once('close', () => clearTimeout(wait));
    }

    override onLeave(client: Client) {
      const guest = this.#guests.get(client);
      this.#guests.delete(client);
      if (guest) this.#room.exit(guest);
    }

    override onBeforeShutdown() {
      this.#end(false);
    }

    override onDispose() {
      clearInterval(this.#watch);
      clearTimeout(this.#reopen);
      this.#room.close(false);
    }

    /** Called through the match maker, from whichever process was asked. It holds the seed, so it waits for the end. */
    finishedReplay(round: number): Replay | null {
      const saved = RoomLog.read(house.logPath(this.roomId)).rounds[round - 1];
      return saved?.end ? saved.replay : null;
    }

    #hear(client: Client, text: string) {
      const request = readRequest(text);
      const guest = this.#guests.get(client);
      // Until it has confirmed the join, Colyseus would queue a client's messages without end.
      if (
        !request ||
        client.state !== ClientState.JOINED ||
        (request.type === 'hello') === this.#guests.has(client)
      )
        return client.leave(CLOSED.refused);
      if (request.type === 'ping') return guest?.link.send('{}');
      this.#lastDeed = performance.now();
      if (request.type === 'hello')
        this.#guests.set(
          client,
          this.#room.enter(linkTo(client), request.key, request.name, this.#accounts.get(client)),
        );
      else if (guest) this.#room.hear(guest, request);
    }

    #clearIfIdle() {
      const now = performance.now();
      if (this.#guests.size || Object.keys(this.reservedSeats).length) this.#lastSeen = now;
      if (now - this.#lastSeen < house.limits.emptyMs && now - this.#lastDeed < house.limits.idleMs) return;
      this.#end(true);
    }

    #end(cleared: boolean) {
      this.#room.close(cleared);
      // Colyseus would keep the room until they had run out.
      for (const timer of Object.values(this.reservedSeatTimeouts)) clearTimeout(timer);
      this.reservedSeats = {};
      void this.disconnect(cleared ? CLOSED.idle : undefined);
    }
  };
