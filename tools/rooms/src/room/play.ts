import type { Clock, GameDescription, Refusal, Seat, Viewer } from '@manyhands/core';
import { usualLevel } from '../games.ts';
import type { Limits } from '../limits.ts';
import type { MatchState, Move } from '../protocol.ts';
import { Absences } from './absences.ts';
import { Autoplay, type Think } from './autoplay.ts';
import { RoomClock } from './clock.ts';
import type { RoomLog, SavedRound } from './log.ts';
import { MoveTimer } from './move-timer.ts';
import { Pause } from './pause.ts';
import { Round } from './round.ts';
import type { Guest, Seating } from './seating.ts';

export interface PlayParts {
  hosted: GameDescription;
  think: Think;
  log: RoomLog;
  limits: Limits;
  turnMs: number;
  /** Runs work as one step of the room. */
  step(work: () => void): void;
  /** The same after a while in real time. */
  later: Clock['after'];
}

/** A match with all that drives it: its clock, its bots and its move timer. */
export class Play {
  readonly round: Round;
  readonly clock: RoomClock;
  readonly pause: Pause;
  readonly standIns: Absences;
  readonly #timer: MoveTimer;
  readonly #autoplay: Autoplay;
  /** By seat, the connection that was there at the last change. */
  #guests: (Guest | undefined)[] = [];

  /** Throws a `ReplayError` if the saved match does not fit the game. */
  constructor(
    private readonly parts: PlayParts,
    saved: SavedRound,
    isRestored: boolean,
  ) {
    const { hosted, log, limits, later } = parts;
    const { realTime } = hosted.game;
    this.clock = new RoomClock(parts.step);
    this.round = new Round(hosted.game, saved, this.clock, log);
    const gatherMs = realTime && isRestored && !saved.end ? limits.standInMs : 0;
    this.pause = new Pause(later, realTime ? limits.countdownSeconds : 0, gatherMs);
    this.standIns = new Absences(this.clock.after, limits.standInMs);
    this.#timer = new MoveTimer(this.round, this.clock, parts.turnMs);
    this.#autoplay = new Autoplay(parts, this.round, this.clock, (seat, action) => {
      if (this.round.act(seat, action, { by: 'bot' })) return false;
      this.#timer.botActed();
      return true;
    });
  }

  /** A person's action or undo. */
  move(seat: Seat, move: Move): Refusal | undefined {
    const { round } = this;
    const { number } = move;
    // Sent twice. Its acknowledgement has gone out already, in the state that followed it.
    if (number <= (round.handled[seat] ?? 0)) return;
    if (round.match.outcome()) return { code: 'game-over' };
    if (this.clock.held || round.isStale(seat, move.step)) return { code: 'illegal-action' };
    if (move.type === 'undo') {
      if (!this.#canUndo(seat)) return { code: 'cannot-undo' };
      round.undo(seat, number);
      return void this.#timer.undone(seat);
    }
    const refusal = round.act(seat, move.action, { by: 'person', number, releases: move.releases });
    if (!refusal) this.#timer.personActed(seat);
    return refusal;
  }

  /** Call it after every change. */
  settle(seating: Seating): void {
    const guests = seating.seats.map((sitter) => seating.guests.get(sitter?.id ?? ''));
    for (const [seat, guest] of guests.entries())
      if (!guest || guest !== this.#guests[seat]) this.round.letGo(seat);
    this.#guests = guests;

    const [here, away] = [seating.people('here'), seating.people('away')];
    const held = this.pause.follow({ here: here.length, away: away.length, guests: seating.guests.size });
    if (held !== this.clock.held) this.round.changed = true;
    this.clock.hold(held);

    this.standIns.follow(away);
    const usual = usualLevel(this.parts.hosted);
    const levels = seating.seats.map((sitter) =>
      sitter?.id && this.standIns.isLong(sitter.id) ? usual : sitter?.bot,
    );
    this.#timer.follow((seat) => levels[seat] === undefined);
    this.#autoplay.plan(levels.map((level, seat) => level ?? (this.#timer.isLate(seat) ? usual : undefined)));
    this.round.commit();
  }

  stateFor(viewer: Viewer, recall: boolean): MatchState {
    const state = this.round.stateFor(viewer, recall);
    return {
      ...state,
      actions: this.clock.held ? [] : state.actions,
      canUndo: viewer !== null && this.#canUndo(viewer),
      deadlines: state.outcome ? [] : this.#timer.deadlines(),
    };
  }

  stop(): void {
    this.clock.clear();
    this.pause.stop();
  }

  #canUndo(seat: Seat) {
    return !this.clock.held && this.round.canUndo(seat) && !this.#timer.isTooLateToUndo;
  }
}
