import { randomBytes } from 'node:crypto';
import { realClock, type Seat } from '@manyhands/core';
import { WriteError } from '@manyhands/files';
import { botsOf, type HostedGame, usualLevel } from '../games.ts';
import type { Limits } from '../limits.ts';
import { CLOSED, type Phase, type Request, type RoomListing, type Update } from '../protocol.ts';
import { Autoplay } from './autoplay.ts';
import { RoomClock } from './clock.ts';
import { type Heading, newRound, type RoomLog, type SavedRoom, type SavedRound } from './log.ts';
import { idOf } from './requests.ts';
import { Round } from './round.ts';
import { type Guest, type Link, Seating } from './seating.ts';

export interface RoomParts {
  code: string;
  hosted: HostedGame;
  saved: SavedRoom;
  log: RoomLog;
  limits: Limits;
  onError(error: unknown): void;
  /** The log would not take a line, so the room is ahead of it and has closed. */
  onUnsaved(): void;
  onListing(listing: RoomListing): void;
}

/** A state that stands in for a view may hold typed arrays, which JSON would turn into objects. */
const withLists = (_: string, value: unknown) =>
  ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value;

/** One room, from its first guest to its last rematch. It knows nothing of sockets. */
export class Room {
  readonly seating: Seating;
  readonly #heading: Heading;
  readonly #clock = new RoomClock((work) => this.#step(work));
  /** Cancels the wait for a seat's stand-in. */
  readonly #absences = new Map<Seat, () => void>();
  #phase: Phase = 'waiting';
  #rounds: number;
  #play?: { round: Round; autoplay: Autoplay };
  /** Set while a restored real-time match waits for all its players. It cancels the wait. */
  #gathering?: () => void;
  #changed = true;
  #closed = false;

  /** Throws a `ReplayError` if the saved match does not fit the game. */
  constructor(private readonly parts: RoomParts) {
    const { heading, seats, rounds } = parts.saved;
    this.#heading = heading;
    this.#rounds = rounds.length;
    this.seating = new Seating(seats, heading.maker);
    const last = rounds.at(-1);
    if (!last) return;
    this.#phase = last.end ?? 'playing';
    if (last.end !== 'failed') this.#open(last);
    if (last.end || !parts.hosted.game.realTime) return;
    this.#gathering = realClock.after(parts.limits.standInMs, () => this.#step(() => this.#gathered()));
  }

  /** Someone who is here already is taken to have lost that socket, whether or not it still seems open. */
  enter(link: Link, key: string, name: string, account?: string): Guest | undefined {
    const { seating } = this;
    const guest = { id: idOf(key, account), name, link: this.#afterLog(link), fresh: true };
    // A seat that was logged with no account goes, for good, to the first account that brings its key.
    if (seating.seatOf(guest.id) === null && seating.seatOf(idOf(key)) !== null)
      this.#step(() => this.#reseat(seating.pass(idOf(key), guest.id)));
    const old = seating.guests.get(guest.id);
    const seat = seating.seatOf(guest.id) ?? (this.#phase === 'waiting' ? seating.seats.indexOf(null) : -1);
    if (!old && seat < 0 && seating.spectators >= this.parts.limits.spectators) {
      link.close(CLOSED.full);
      return undefined;
    }
    this.#step(() => {
      seating.guests.set(guest.id, guest);
      old?.link.close(CLOSED.replaced);
      if (this.#phase === 'waiting' && seat >= 0) this.#reseat(seating.sit(guest, seat));
      this.#changed = true;
    });
    return guest;
  }

  exit(guest: Guest): void {
    if (this.seating.guests.get(guest.id) !== guest) return;
    this.#step(() => {
      this.seating.guests.delete(guest.id);
      this.#changed = true;
    });
  }

  /** A request that comes too late, or from someone who may not make it, changes nothing. */
  hear(guest: Guest, request: Request): void {
    const { seating } = this;
    if (seating.guests.get(guest.id) !== guest) return;
    this.#step(() => {
      if (request.type === 'act') return this.#act(guest, request);
      const seat = seating.seatOf(guest.id);
      if (request.type === 'rematch' && this.#ended) {
        if (seat !== null) seating.wantRematch.add(seat);
        else if (seating.leader === guest.id && !seating.people('here').length) this.#start();
        this.#changed = true;
      }
      if (this.#phase !== 'waiting') return;
      if (request.type === 'sit') this.#reseat(seating.sit(guest, request.seat));
      if (seating.leader !== guest.id) return;
      if (request.type === 'start') this.#start();
      if (
        request.type === 'fill' &&
        (request.bot === null || Object.hasOwn(botsOf(this.parts.hosted), request.bot))
      )
        this.#reseat(seating.fill(request.seat, request.bot));
    });
  }

  /** A room in which no match was ever played leaves nothing behind when it is cleared. */
  close(cleared: boolean): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#clock.clear();
    this.#gathering?.();
    this.parts.log.close(!cleared || this.#rounds > 0);
  }

  /** Holds each message back until the disk has all that came before it, so that a power cut takes back nothing. */
  #afterLog({ send, close }: Link): Link {
    const sendOrFail = (json: string, error?: unknown) => {
      if (this.#closed) return;
      if (error) this.#fail(error);
      else send(json);
    };
    return { close, send: (json) => this.parts.log.whenFlushed((error) => sendOrFail(json, error)) };
  }

  get #ended() {
    return this.#phase === 'over' || this.#phase === 'failed';
  }

  /** The one way in. Nothing is sent before it is logged, and nothing that is thrown leaves the room. */
  #step(work: () => void) {
    if (this.#closed) return;
    try {
      this.#clock.catchUp();
      work();
      this.#settle();
      this.#tell();
    } catch (error) {
      this.#fail(error);
    }
  }

  #reseat(changed: boolean) {
    if (!changed) return;
    this.parts.log.append({ seats: this.seating.seats });
    this.#changed = true;
  }

  #start() {
    const { seats, wantRematch } = this.seating;
    for (const [seat, sitter] of seats.entries())
      seats[seat] = sitter ?? { bot: usualLevel(this.parts.hosted) };
    this.#reseat(true);
    wantRematch.clear();
    const names = seats.map((sitter) => (sitter?.id ? sitter.name : ''));
    const start = { seed: randomBytes(16).toString('hex'), names };
    this.parts.log.append({ start });
    this.#rounds++;
    this.#phase = 'playing';
    this.#open(newRound(this.#heading, start));
  }

  #open(saved: SavedRound) {
    const { hosted, log } = this.parts;
    this.#stopTimers();
    const round = new Round(hosted.game, saved, this.#clock, log);
    this.#play = {
      round,
      autoplay: new Autoplay(hosted, round, this.#clock, this.#heading.turnSeconds * 1000),
    };
  }

  #stopTimers() {
    this.#clock.clear();
    this.#absences.clear();
    this.#gathered();
  }

  #gathered() {
    this.#gathering?.();
    this.#gathering = undefined;
  }

  #act(guest: Guest, { round: wanted, number, action }: Extract<Request, { type: 'act' }>) {
    const seat = this.seating.seatOf(guest.id);
    const refuse = (code: string, params?: object) =>
      guest.link.send(JSON.stringify({ refused: { code, params, number } }));
    if (seat === null) return refuse('not-your-turn');
    if (!this.#play || wanted !== this.#rounds) return refuse('game-over');
    const { round, autoplay } = this.#play;
    // Sent twice. Its acknowledgement has gone out already, in the state that followed it.
    if (number <= (round.handled[seat] ?? 0)) return;
    const refusal = round.act(seat, action, number);
    if (refusal) refuse(refusal.code, refusal.params);
    else autoplay.personActed(seat);
  }

  #settle() {
    const { seating } = this;
    const [here, away] = [seating.people('here'), seating.people('away')];
    if (this.#ended && here.length && here.every((seat) => seating.wantRematch.has(seat))) this.#start();
    if (this.#phase !== 'playing' || !this.#play) return;

    const { round, autoplay } = this.#play;
    if (!away.length) this.#gathered();
    // Bots do not finish a match behind everyone's back.
    const held = !!this.#gathering || (away.length ? !here.length : !seating.guests.size);
    if (held !== this.#clock.held) this.#changed = round.changed = true;
    this.#clock.hold(held);

    this.#watchAbsences(here, away);
    const level = usualLevel(this.parts.hosted);
    autoplay.plan(seating.seats.map((sitter, seat) => (seating.standIns.has(seat) ? level : sitter?.bot)));
    round.commit();
    if (!round.match.outcome()) return;
    this.parts.log.append({ end: 'over' });
    this.#phase = 'over';
    this.#changed = true;
    this.#stopTimers();
  }

  #watchAbsences(here: Seat[], away: Seat[]) {
    const { standIns } = this.seating;
    for (const seat of here) {
      this.#absences.get(seat)?.();
      this.#absences.delete(seat);
      standIns.delete(seat);
    }
    for (const seat of away.filter((seat) => !this.#absences.has(seat))) {
      const standIn = () => {
        standIns.add(seat);
        this.#changed = true;
      };
      this.#absences.set(seat, this.#clock.after(this.parts.limits.standInMs, standIn));
    }
  }

  #tell() {
    const { seating } = this;
    const { round, autoplay } = this.#play ?? {};
    const shared = this.#changed ? this.#describe() : undefined;
    const leader = shared && seating.leader;
    const replacer = this.parts.hosted.game.view ? undefined : withLists;
    const deadlines = autoplay?.deadlines() ?? [];
    for (const guest of seating.guests.values()) {
      const seat = seating.seatOf(guest.id);
      const update: Update = { room: shared && { ...shared, seat, leads: guest.id === leader } };
      if (round && (round.changed || guest.fresh))
        update.match = { ...round.stateFor(seat, guest.fresh), deadlines };
      if (update.room || update.match) guest.link.send(JSON.stringify(update, replacer));
      guest.fresh = false;
    }
    if (round) {
      round.changed = false;
      round.markTold();
    }
    this.#changed = false;
    if (!shared) return;
    const { code, game, variant, phase, seats } = shared;
    const names = seats.flatMap(({ name }) => name ?? []);
    const freeSeats = seating.seats.filter((sitter) => !sitter).length;
    this.parts.onListing({ code, game, variant, phase, names, freeSeats });
  }

  #describe() {
    const { game, variant, turnSeconds } = this.#heading;
    return {
      code: this.parts.code,
      game: game.id,
      variant,
      turnSeconds,
      phase: this.#phase,
      round: this.#rounds,
      paused: this.#phase === 'playing' && this.#clock.held,
      seats: this.seating.describe(),
      spectators: this.seating.spectators,
    };
  }

  /** Players are not told the error, whose words could give away a secret. */
  #fail(error: unknown) {
    this.parts.onError(error);
    if (error instanceof WriteError) {
      this.close(false);
      return this.parts.onUnsaved();
    }
    try {
      if (this.#phase === 'playing') this.parts.log.append({ end: 'failed' });
    } catch {
      // The log is what failed. The match goes on from its last whole line when the room is next opened.
    }
    this.#phase = 'failed';
    this.#play = undefined;
    this.#stopTimers();
    this.seating.wantRematch.clear();
    this.#changed = true;
    this.#tell();
  }
}
