import {
  type AnyGame,
  createBus,
  type Listenable,
  type PlaySettings,
  type Seat,
  type Text,
  type Viewer,
} from '@manyhands/core';
import { Client, type Room, type SeatReservation } from 'colyseus.js';
import {
  CHANNEL,
  CLOSED,
  isVacant,
  type Problem,
  type Request,
  RoomError,
  type RoomState,
  type Update,
} from '../protocol.ts';
import { ask, PATIENCE_MS, reach, type Server } from './requests.ts';
import { type RemoteTable, SeatTable } from './table.ts';

export interface JoinSettings {
  /** From `newKey`. Keep it: the same key returns to the same seat. */
  key: string;
  name: string;
  /** With the room's game among these, a real-time match moves smoothly between messages. */
  games?: readonly AnyGame[];
  /** The same for a packed game, once it has been opened. */
  packedGame?(): AnyGame | undefined;
}

// biome-ignore lint/suspicious/noExplicitAny: a room's game is known only when it is joined
type AnySettings = PlaySettings<any, any, any, any>;

/** A place in a room. It comes back by itself after a drop, until it is closed or has a problem. */
export interface Connection {
  /** `changed` follows any change of the members below. */
  readonly notices: Listenable<{ changed: [] }>;
  readonly online: boolean;
  /** Why it has given up. */
  readonly problem: Problem | undefined;
  readonly room: RoomState | undefined;
  /** A new one for each match, and for a seat that is taken during one. */
  readonly table: RemoteTable | undefined;
  /** What `composeApp(…).play` needs to show the present match. Bots have no names unless `nameBot` gives them. */
  playSettings(nameBot?: (seat: Seat) => Text): AnySettings;
  /** Moves to an open seat, or with `null` among the spectators. A player cannot do so during a match. */
  sit(seat: Viewer): void;
  /** Keeps the seat. During a match, the old name stays. A name that another player has gets a number. */
  rename(name: string): void;
  /** The leader's: puts a bot of this level in a seat, or with `null` empties it. */
  fill(seat: Seat, bot: string | null): void;
  /** The leader's. Bots take the empty seats. */
  start(): void;
  /** It starts once all the players are here and have asked. Bots take the vacant seats. */
  rematch(): void;
  /** Closes, and gives up the seat. During a match, the same key can come back to it until someone else takes it. */
  leave(): void;
  /** Closes and keeps the seat, as a reload does. */
  close(): void;
}

/** A socket that has lost its network may seem open for minutes, so silence is counted in pulses. */
const PULSE_MS = 750;
/** The ping has 3 s to be answered, and a drop is noticed within 4.5 s. */
const SILENT_PULSES = { ping: 2, lost: 6 };
const RETRY_MS = { first: 250, longest: 2000 };
const FINAL: readonly Problem[] = ['no-such-room', 'damaged', 'bad-request', 'signed-out'];

function inTime<Value>(promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function joinRoom(
  server: Server,
  code: string,
  { key, name, games, packedGame }: JoinSettings,
): Connection {
  const notices = createBus<{ changed: [] }>();
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  let socket: Room | undefined;
  let room: RoomState | undefined;
  let table: SeatTable | undefined;
  let problem: Problem | undefined;
  let online = false;
  let closed = false;
  let silence = 0;
  let wait = RETRY_MS.first;
  let retry: ReturnType<typeof setTimeout> | undefined;

  const write = (request: Request) => socket?.sendBytes(CHANNEL, encoder.encode(JSON.stringify(request)));
  function send(request: Request) {
    if (online) write(request);
    return online;
  }

  function receive(update: Update) {
    silence = 0;
    const returned = !online;
    const before = { table, phase: room?.phase };
    room = update.room ?? room;
    if (!room) return;
    online = true;
    wait = RETRY_MS.first;
    if (
      table?.round !== room.round ||
      table.seat !== room.matchSeat ||
      (before.phase === 'failed' && update.match)
    ) {
      table?.stop();
      table =
        update.match &&
        new SeatTable(
          room,
          () => (room?.packed ? packedGame?.() : games?.find(({ id }) => id === room?.game)),
          send,
        );
    }
    if (update.match) table?.receive(update.match, room.paused, returned);
    if (update.refused) table?.refuse(update.refused);
    if (room.phase === 'failed' && before.phase !== 'failed') table?.fail();
    if (update.room || table !== before.table) notices.emit('changed');
  }

  function hangUp() {
    socket?.removeAllListeners();
    socket?.onMessage('*', () => {});
    socket?.connection.close();
    socket = undefined;
    online = false;
  }

  function close() {
    closed = true;
    clearTimeout(retry);
    clearInterval(pulse);
    hangUp();
  }

  function lose(final?: Problem) {
    if (closed) return;
    hangUp();
    problem = final;
    if (final) close();
    // Spread out, so that a whole class does not return in the same instant.
    else retry = setTimeout(connect, wait * (0.5 + Math.random()));
    wait = Math.min(wait * 2, RETRY_MS.longest);
    notices.emit('changed');
  }

  async function connect() {
    try {
      const reservation = await ask<SeatReservation>(server, `${code}/join`, {});
      if (closed) return;
      const { url, headers } = reach(server);
      const opened = await inTime(new Client(url, { headers }).consumeSeatReservation(reservation));
      socket = opened;
      if (closed) return hangUp();
      silence = 0;
      opened.onMessage(CHANNEL, (bytes: Uint8Array) => receive(JSON.parse(decoder.decode(bytes))));
      opened.onLeave((why) => {
        const final = (['replaced', 'idle', 'full'] as const).find((name) => CLOSED[name] === why);
        if (socket === opened) lose(final);
      });
      write({ type: 'hello', key, name });
    } catch (error) {
      lose(error instanceof RoomError && FINAL.includes(error.problem) ? error.problem : undefined);
    }
  }

  const pulse = setInterval(() => {
    if (!socket) return;
    if (++silence === SILENT_PULSES.ping) send({ type: 'ping' });
    else if (silence === SILENT_PULSES.lost) lose();
  }, PULSE_MS);
  void connect();

  return {
    notices,
    get online() {
      return online;
    },
    get problem() {
      return problem;
    },
    get room() {
      return room;
    },
    get table() {
      return table;
    },
    playSettings(nameBot) {
      const shown = table;
      if (!shown || !room) throw new Error('No match has started in this room.');
      return {
        players: room.lineUp.map(({ name, bot }, seat) => ({
          name: bot === undefined ? name || undefined : nameBot?.(seat),
          remote: seat !== shown.seat,
        })),
        table: (_, watch) => shown.lend(watch),
      };
    },
    sit: (seat) => void send({ type: 'sit', seat }),
    fill: (seat, bot) => void send({ type: 'fill', seat, bot }),
    start: () => void send({ type: 'start' }),
    rename(wanted) {
      name = wanted;
      write({ type: 'rename', name });
    },
    rematch: () => void send({ type: 'rematch', withBots: room?.seats.some(isVacant) }),
    leave() {
      send({ type: 'leave' });
      close();
    },
    close,
  };
}
