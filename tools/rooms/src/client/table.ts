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
import type { GameEvent, MatchState, Move, Request, RoomState } from '../protocol.ts';
import { type Foreseen, type Motion, motionFrom, type Picture } from './motion.ts';

const MOST_RECALLED = 100;
/** How much of each new measure goes into the lead, and the most that it may be. */
const LEAD = { share: 0.2, mostMs: 500 };

interface Pending {
  move: Move;
  /** The match's time, as far as it was known here, when the move was sent. */
  sentAt: number;
  foreseen?: Foreseen;
}

const isSteering = ({ move }: Pending) => 'releases' in move;

/** One match in a room, from one seat. It knows no other seat's view, whichever is asked for. */
export interface RemoteTable extends Table<unknown, unknown, AnyEvents> {
  /** `null` for a spectator. */
  readonly seat: Viewer;
  /** How many moves the server has yet to answer. They are sent again after a drop. */
  readonly unanswered: number;
  /** Milliseconds until a bot moves for this seat, if its time is running. */
  timeLeft(seat: Seat): number | undefined;
  /** How many actions a bot has made in this seat since a person last moved there. */
  botMoves(seat: Seat): number;
  /** Whether a move is on its way. */
  sending(): boolean;
  steer(seat: Seat, action: unknown, releases: readonly unknown[]): void;
  canUndo(seat: Seat): boolean;
  undo(seat: Seat): ActResult;
}

export class SeatTable implements RemoteTable {
  readonly notices = createBus<TableNotices>();
  readonly players: number;
  readonly seat: Viewer;
  readonly round: number;
  readonly #bus = createBus<AnyEvents>();
  #past: GameEvent[] = [];
  #known!: MatchState;
  #motion!: Motion;
  /** Our clock's reading at the match's time 0, by the quickest message so far. */
  #origin = Infinity;
  #pending: Pending[] = [];
  /** Once the player has steered, the picture is as the server will be when a move made now gets there. */
  #isAhead = false;
  #leadMs?: number;
  #numbered = 0;
  #stopped = false;
  #paused = false;
  #hearing = false;

  /** `send` says whether there was a connection to send on. */
  constructor(
    room: RoomState,
    private readonly game: () => AnyGame | undefined,
    private readonly send: (request: Request) => boolean,
  ) {
    this.players = room.seats.length;
    this.seat = room.matchSeat;
    this.round = room.round;
  }

  get unanswered() {
    return this.#pending.length;
  }

  /** `returned` is true for the first message of a connection. */
  receive(state: MatchState, paused: boolean, returned: boolean) {
    const before: MatchState | undefined = this.#known;
    const unheard = Math.max(state.heard - (before?.heard ?? 0), 0);
    const news = state.events.slice(Math.max(state.events.length - unheard, 0));
    const forgotten = Math.max((before?.heard ?? 0) - state.heard, 0);
    const undone = before && before.undone?.count !== state.undone?.count ? state.undone : undefined;
    this.#known = state;
    this.#paused = paused;
    const game = this.game();
    this.#motion = game ? motionFrom(game, this.seat, state) : () => state;
    this.#origin = paused
      ? Infinity
      : Math.min(returned ? Infinity : this.#origin, realClock.now() - state.time);
    this.#numbered = Math.max(this.#numbered, state.handled);
    const answered = this.#pending.find(({ move }) => move.number === state.handled);
    if (answered && isSteering(answered) && !returned) this.#measureLead(state.time - answered.sentAt);
    // The server has let go of what was held when the connection ended.
    this.#pending = this.#pending.filter(
      (one) => one.move.number > state.handled && !(returned && isSteering(one)),
    );
    if (returned) for (const { move } of this.#pending) this.send(move);
    const kept = returned ? [] : this.#past.slice(0, Math.max(this.#past.length - forgotten, 0));
    this.#past = [...kept, ...(returned ? state.events : news)].slice(-MOST_RECALLED);
    if (undone) this.notices.emit('undone', undone.seat);
    this.#tell(news);
    this.notices.emit('changed');
  }

  refuse({ number, code, params }: Refusal & { number: number }) {
    const refused = this.#pending.find(({ move }) => move.number === number);
    this.#pending = this.#pending.filter((one) => one !== refused);
    if (this.seat !== null && !(refused && isSteering(refused)))
      this.notices.emit('refused', this.seat, { code, params });
    // It is no longer sending.
    this.notices.emit('changed');
  }

  fail() {
    this.#pending = [];
    this.#stopped = true;
    this.notices.emit('failed', new Error('The game stopped with an error on the server.'));
  }

  /** A table for one session: it tells the recent events again, and stopping it leaves this one open. */
  lend(watch: (table: Table<unknown, unknown, AnyEvents>) => void): Table<unknown, unknown, AnyEvents> {
    const { players, notices, due, actions, act, steer, view, outcome, sending, canUndo, undo } = this;
    const bus = createBus<AnyEvents>();
    const stop = this.#bus.onAny((...event) => bus.emit(...event));
    const reading = { players, notices, due, actions, view, outcome, sending, canUndo };
    const table = { ...reading, act, steer, undo, stop, events: () => bus };
    watch(table);
    for (const event of this.#past) bus.emit(...event);
    return table;
  }

  readonly due = () => (this.#stopped ? [] : this.#known.due);
  readonly actions = (seat: Seat) => (seat === this.seat && !this.#stopped ? this.#picture().actions : []);
  readonly view = () => this.#picture().view;
  readonly events = () => this.#bus;
  readonly outcome = () => this.#known.outcome;

  readonly sending = () => this.#pending.some((one) => !isSteering(one));
  readonly canUndo = (seat: Seat) =>
    seat === this.seat && this.#known.canUndo && !this.#stopped && !this.sending();

  readonly act = (seat: Seat, action: unknown): ActResult => {
    if (this.#stopped || this.#known.outcome) return this.#refuse(seat, 'game-over');
    if (seat !== this.seat) return this.#refuse(seat, 'not-your-turn');
    return this.#move(seat, { type: 'act', action: copyData(action) });
  };

  readonly steer = (seat: Seat, action: unknown, releases: readonly unknown[]): void => {
    if (this.#stopped || this.#known.outcome || seat !== this.seat) return;
    this.#isAhead = true;
    this.#move(seat, copyData({ type: 'act', action, releases }));
  };

  readonly undo = (seat: Seat): ActResult =>
    this.canUndo(seat) ? this.#move(seat, { type: 'undo' }) : this.#refuse(seat, 'cannot-undo');

  botMoves(seat: Seat) {
    return this.#known.botMoves[seat] ?? 0;
  }

  timeLeft(seat: Seat) {
    const deadline = this.#known.deadlines[seat] ?? undefined;
    return deadline === undefined ? undefined : Math.max(deadline - this.#time(), 0);
  }

  stop() {
    this.#stopped = true;
  }

  #refuse(seat: Seat, code: string): ActResult {
    this.notices.emit('refused', seat, { code });
    return { status: 'refused', code };
  }

  #move(
    seat: Seat,
    what: { type: 'act'; action: unknown; releases?: readonly unknown[] } | { type: 'undo' },
  ): ActResult {
    const move: Move = { ...what, round: this.round, number: this.#numbered + 1, step: this.#known.step };
    // What is chosen without a connection is chosen on an old view.
    if (this.#paused || !this.send(move)) return this.#refuse(seat, 'illegal-action');
    this.#numbered++;
    const sentAt = this.#time();
    const foreseen =
      'action' in move ? { action: move.action, time: sentAt + (this.#leadMs ?? 0) } : undefined;
    this.#pending.push({ move, sentAt, foreseen });
    return { status: 'queued' };
  }

  #measureLead(ms: number) {
    const measured = Math.max(0, Math.min(ms, LEAD.mostMs));
    const before = this.#leadMs ?? measured;
    this.#leadMs = before + (measured - before) * LEAD.share;
  }

  #time() {
    return Math.max(this.#known.time, realClock.now() - this.#origin);
  }

  /** Listeners get the view that came with their event. */
  #picture(): Picture {
    if (this.#hearing || this.#stopped) return this.#known;
    if (!this.#isAhead || this.#paused) return this.#motion(this.#time());
    const own = this.#pending.flatMap(({ foreseen }) => foreseen ?? []);
    return this.#motion(this.#time() + (this.#leadMs ?? 0), own);
  }

  #tell(events: readonly GameEvent[]) {
    this.#hearing = true;
    for (const event of events) this.#bus.emit(...event);
    this.#hearing = false;
  }
}
