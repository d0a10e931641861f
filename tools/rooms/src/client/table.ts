import {
  type ActResult,
  type AnyGame,
  copyData,
  createBus,
  type Refusal,
  realClock,
  type Seat,
  type Table,
  type TableNotices,
  type Viewer,
} from '@manyhands/core';
import type { AnyEvents } from '../games.ts';
import type { GameEvent, MatchState, Request, RoomState } from '../protocol.ts';
import { motionFrom, type Picture } from './motion.ts';

const MOST_RECALLED = 100;

/** One match in a room, from one seat. It knows no other seat's view, whichever is asked for. */
export interface RemoteTable extends Table<unknown, unknown, AnyEvents> {
  /** `null` for a spectator. */
  readonly seat: Viewer;
  /** How many actions the server has yet to answer. They are sent again after a drop. */
  readonly unanswered: number;
  /** Milliseconds until a bot moves for this seat, if its time is running. */
  timeLeft(seat: Seat): number | undefined;
}

type Act = Extract<Request, { type: 'act' }>;

export class SeatTable implements RemoteTable {
  readonly notices = createBus<TableNotices>();
  readonly players: number;
  readonly seat: Viewer;
  readonly round: number;
  readonly #bus = createBus<AnyEvents>();
  #past: GameEvent[] = [];
  #known!: MatchState;
  #motion!: (time: number) => Picture;
  /** Our clock's reading at the match's time 0, by the quickest message so far. */
  #origin = Infinity;
  #pending: Act[] = [];
  #numbered = 0;
  #stopped = false;
  #hearing = false;

  /** `send` says whether there was a connection to send on. */
  constructor(
    room: RoomState,
    private readonly game: AnyGame | undefined,
    private readonly send: (request: Request) => boolean,
  ) {
    this.players = room.seats.length;
    this.seat = room.seat;
    this.round = room.round;
  }

  get unanswered() {
    return this.#pending.length;
  }

  /** `returned` is true for the first message of a connection. */
  receive(state: MatchState, paused: boolean, returned: boolean) {
    const news = state.events.slice(
      Math.max(state.events.length - state.heard + (this.#known?.heard ?? 0), 0),
    );
    this.#known = state;
    this.#motion = this.game ? motionFrom(this.game, this.seat, state) : () => state;
    this.#origin = paused
      ? Infinity
      : Math.min(returned ? Infinity : this.#origin, realClock.now() - state.time);
    this.#numbered = Math.max(this.#numbered, state.handled);
    this.#pending = this.#pending.filter(({ number }) => number > state.handled);
    if (returned) for (const request of this.#pending) this.send(request);
    this.#past = [...this.#past, ...news].slice(-MOST_RECALLED);
    this.#tell(news);
    this.notices.emit('changed');
  }

  refuse({ number, code, params }: Refusal & { number: number }) {
    this.#pending = this.#pending.filter((request) => request.number !== number);
    if (this.seat !== null) this.notices.emit('refused', this.seat, { code, params });
  }

  fail() {
    this.#pending = [];
    this.#stopped = true;
    this.notices.emit('failed', new Error('The game stopped with an error on the server.'));
  }

  /** A table for one session: it tells the recent events again, and stopping it leaves this one open. */
  lend(watch: (table: Table<unknown, unknown, AnyEvents>) => void): Table<unknown, unknown, AnyEvents> {
    const { players, notices, due, actions, act, view, outcome } = this;
    const bus = createBus<AnyEvents>();
    const stop = this.#bus.onAny((...event) => bus.emit(...event));
    const table = { players, notices, due, actions, act, view, outcome, stop, events: () => bus };
    watch(table);
    for (const event of this.#past) bus.emit(...event);
    return table;
  }

  readonly due = () => (this.#stopped ? [] : this.#known.due);
  readonly actions = (seat: Seat) => (seat === this.seat && !this.#stopped ? this.#picture().actions : []);
  readonly view = () => this.#picture().view;
  readonly events = () => this.#bus;
  readonly outcome = () => this.#known.outcome;

  readonly act = (seat: Seat, action: unknown): ActResult => {
    const refuse = (code: string): ActResult => {
      this.notices.emit('refused', seat, { code });
      return { status: 'refused', code };
    };
    if (this.#stopped || this.#known.outcome) return refuse('game-over');
    if (seat !== this.seat) return refuse('not-your-turn');
    const request: Act = {
      type: 'act',
      round: this.round,
      number: this.#numbered + 1,
      action: copyData(action),
    };
    // What is chosen without a connection is chosen on an old view.
    if (!this.send(request)) return refuse('illegal-action');
    this.#numbered++;
    this.#pending.push(request);
    return { status: 'queued' };
  };

  timeLeft(seat: Seat) {
    const deadline = this.#known.deadlines[seat] ?? undefined;
    return deadline === undefined ? undefined : Math.max(deadline - this.#time(), 0);
  }

  stop() {
    this.#stopped = true;
  }

  #time() {
    return Math.max(this.#known.time, realClock.now() - this.#origin);
  }

  /** Listeners get the view that came with their event. */
  #picture(): Picture {
    return this.#hearing ? this.#known : this.#motion(this.#time());
  }

  #tell(events: readonly GameEvent[]) {
    this.#hearing = true;
    for (const event of events) this.#bus.emit(...event);
    this.#hearing = false;
  }
}
