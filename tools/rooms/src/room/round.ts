import {
  type AnyGame,
  type Clock,
  type Match,
  type Refusal,
  resumeMatch,
  type Seat,
  type Viewer,
} from '@manyhands/core';
import { GameFault } from '@manyhands/packed-games';
import type { AnyEvents } from '../games.ts';
import type { GameEvent, MatchState } from '../protocol.ts';
import type { RoomLog, SavedRound } from './log.ts';
import type { MoveLine, Tally } from './tally.ts';

/** How many past events someone who comes back is told, to fill the game's own log. */
const RECALLED_EVENTS = 100;

/** How often a real-time view is sent. A page can move a game on by itself only if it can guess the state. */
const BEAT_MS = { guessed: 500, streamed: 50 };

/** A restart puts a real-time match back by at most this much quiet time. */
const TIME_LINE_MS = 500;

interface Ear {
  /** As JSON, since the rules may go on to change what an event points to. It is also less to collect. */
  recent: string[];
  heard: number;
  /** How many of them have been sent. */
  told: number;
  /** `heard` at the start and after each action of a turn-based match, to go back to. */
  marks: number[];
}

interface Acting {
  by: 'person' | 'bot';
  number?: number;
  releases?: readonly unknown[];
}

/** One match of a room. Whatever happens in it is logged, and each viewer's share is kept apart. */
export class Round {
  readonly match: Match<unknown, unknown, AnyEvents>;
  /** Whether viewers have something new to see. */
  changed: boolean;
  readonly #tally: Tally;
  /** By seat, the earliest step at which a move may have been chosen. */
  readonly #since: number[];
  readonly #ears = new Map<Viewer, Ear>();
  #logged: number;
  #eventful = false;
  #failure?: { error: unknown };

  /** A new match is a saved one with no actions. */
  constructor(
    game: AnyGame,
    { replay, tally }: SavedRound,
    clock: Clock,
    private readonly log: RoomLog,
  ) {
    this.#tally = tally;
    this.#since = tally.handled.map(() => tally.step);
    this.#logged = replay.time;
    this.match = resumeMatch(game, replay, {
      clock,
      onError: (error) => {
        this.#failure = { error };
      },
      watch: (match) => {
        for (const viewer of [null, ...tally.handled.keys()]) {
          const ear: Ear = { recent: [], heard: 0, told: 0, marks: [0] };
          this.#ears.set(viewer, ear);
          match.events(viewer).onAny((...event) => {
            ear.heard++;
            ear.recent.push(JSON.stringify(event));
          });
        }
        match.notices.on('changed', () => {
          this.changed = this.#eventful = true;
          if (!game.realTime) for (const ear of this.#ears.values()) ear.marks.push(ear.heard);
        });
        match.notices.on('undone', () => this.#forgetLastEvents());
      },
    });
    this.markTold();
    this.changed = true;

    const beat = () => {
      if (this.match.outcome()) return;
      this.changed = true;
      clock.after(game.guess || !game.view ? BEAT_MS.guessed : BEAT_MS.streamed, beat);
    };
    if (game.realTime) beat();
  }

  get step(): number {
    return this.#tally.step;
  }

  get handled(): readonly number[] {
    return this.#tally.handled;
  }

  /**
   * Whether a move that was chosen at that step was meant for another position: since then the seat's turn has
   * passed and come again, a bot has moved for it, or an action was taken back.
   */
  isStale(seat: Seat, step = this.step): boolean {
    return this.match.due().includes(seat) && step < (this.#since[seat] ?? 0);
  }

  /** A bot's action takes the seat's next number, so that a person's action that it overtook is dropped. */
  act(
    seat: Seat,
    action: unknown,
    { by, number = (this.handled[seat] ?? 0) + 1, releases }: Acting,
  ): Refusal | undefined {
    const refusal = this.#judge(seat, action);
    if (refusal) return refusal;
    const wasDue = [...this.match.due()];
    const result = this.match.act(seat, structuredClone(action));
    if (result.status === 'refused') return { code: result.code, params: result.params };
    this.#write({ time: this.match.time(), seat, number, action, by, releases });
    for (const other of this.#since.keys())
      if (!wasDue.includes(other) || (other === seat && by === 'bot')) this.#since[other] = this.step;
  }

  /** Lets go of the controls that a person held down when their connection ended. */
  letGo(seat: Seat): void {
    const held = this.#tally.releases[seat] ?? [];
    this.#tally.releases[seat] = [];
    for (const [at, action] of held.entries())
      this.act(seat, action, { by: 'person', releases: held.slice(at + 1) });
  }

  canUndo(seat: Seat): boolean {
    return this.#tally.isOwn(seat) && this.match.canUndo(seat);
  }

  /** Only after `canUndo`. */
  undo(seat: Seat, number: number): void {
    this.match.undo(seat);
    this.#write({ time: this.match.time(), seat, number, undo: true });
    this.#since.fill(this.step);
  }

  changeHands(seat: Seat): void {
    this.#tally.changeHands(seat);
    this.changed = true;
  }

  /** Logs what time alone has brought about. Throws what the rules threw in one of the match's timers. */
  commit(): void {
    const time = this.match.time();
    if (this.#failure) throw this.#failure.error;
    if (time > this.#logged && (this.#eventful || (this.changed && time >= this.#logged + TIME_LINE_MS))) {
      this.log.append({ time });
      this.#logged = time;
    }
    this.#eventful = false;
  }

  /** All that is ever sent of a match comes from here. */
  stateFor(viewer: Viewer, recall: boolean): Omit<MatchState, 'deadlines' | 'canUndo'> {
    const { match } = this;
    const { recent, heard, told } = this.#ears.get(viewer) as Ear;
    return {
      view: match.view(viewer),
      due: match.due(),
      actions: viewer === null ? [] : match.actions(viewer),
      outcome: match.outcome(),
      events: recent
        .slice(recall ? 0 : recent.length - (heard - told))
        .map((json): GameEvent => JSON.parse(json)),
      heard,
      handled: viewer === null ? 0 : (this.handled[viewer] ?? 0),
      step: this.step,
      undone: this.#tally.undone,
      botMoves: this.#tally.botMoves,
      time: match.time(),
    };
  }

  markTold(): void {
    this.changed = false;
    for (const ear of this.#ears.values()) {
      ear.told = ear.heard;
      ear.recent.splice(0, ear.recent.length - RECALLED_EVENTS);
    }
  }

  #write(line: MoveLine) {
    this.log.append(line);
    this.#logged = line.time;
    this.#tally.count(line);
  }

  /** Someone who comes back is not told what an undone action did, just as after a restart. */
  #forgetLastEvents() {
    for (const ear of this.#ears.values()) {
      // The change that follows an undo puts the second mark back.
      const [before = 0] = ear.marks.splice(-2);
      ear.recent.length = Math.max(ear.recent.length - (ear.heard - before), 0);
      ear.heard = ear.told = before;
    }
  }

  /** A check changes nothing, so one that trips over a strange action need not end the match. */
  #judge(seat: Seat, action: unknown): Refusal | undefined {
    // Outside the guard, since rules that throw as time catches up do end it.
    this.match.time();
    try {
      return this.match.check(seat, action);
    } catch (error) {
      if (error instanceof GameFault && error.isFatal) throw error;
      return { code: 'illegal-action' };
    }
  }
}
