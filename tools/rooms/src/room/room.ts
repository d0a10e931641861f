import { randomBytes } from 'node:crypto';
import { type Clock, type GameDescription, realClock, type Viewer } from '@manyhands/core';
import { WriteError } from '@manyhands/files';
import { addressOf, botsOf, usualLevel } from '../games.ts';
import type { Limits } from '../limits.ts';
import {
  CLOSED,
  type Move,
  type Phase,
  type Reason,
  type Request,
  type RoomListing,
  type Update,
} from '../protocol.ts';
import { Absences } from './absences.ts';
import type { Think } from './autoplay.ts';
import { namesOf, newRound, type RoomLog, type SavedRoom, type SavedRound, type Sitter } from './log.ts';
import { Play } from './play.ts';
import { Rematch } from './rematch.ts';
import { idOf } from './requests.ts';
import { type Guest, type Link, Seating, seatAmong } from './seating.ts';

export interface RoomParts {
  code: string;
  hosted: GameDescription;
  packed?: { key: string; hash: string };
  think: Think;
  saved: SavedRoom;
  log: RoomLog;
  limits: Limits;
  /** What players are told of an error. Without it they are told nothing, since only the host can fix the game. */
  reasonOf?(error: unknown): Reason;
  onError(error: unknown): void;
  /** The log would not take a line, so the room is ahead of it and has closed. */
  onUnsaved(): void;
  onListing(listing: RoomListing): void;
}

/** A room as its sockets see it, in whichever thread it runs. */
export interface OpenRoom<Visitor> {
  enter(link: Link, key: string, name: string, account?: string): Visitor | undefined;
  exit(visitor: Visitor): void;
  hear(visitor: Visitor, request: Request): void;
  close(cleared: boolean): void;
}

/** A state that stands in for a view may hold typed arrays, which JSON would turn into objects. */
const withLists = (_: string, value: unknown) =>
  ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value;

/** One room, from its first guest to its last rematch. It knows nothing of sockets. */
export class Room implements OpenRoom<Guest> {
  readonly #later: Clock['after'] = (ms, work) => realClock.after(ms, () => this.#step(work));
  readonly #absences: Absences;
  readonly #seating: Seating;
  readonly #rematch: Rematch;
  #phase: Phase = 'waiting';
  #reason?: Reason;
  #rounds: number;
  #play?: Play;
  /** Who plays the latest match. Once it is over, this stays as it is while the seats change. */
  #lineUp: readonly Sitter[] = [];
  #loggedSeats: string;
  #closed = false;

  /** Throws a `ReplayError` if the saved match does not fit the game. */
  constructor(private readonly parts: RoomParts) {
    const { saved, limits } = parts;
    this.#rounds = saved.rounds.length;
    this.#absences = new Absences(this.#later, limits.standInMs);
    this.#seating = new Seating(saved, this.#absences);
    this.#rematch = new Rematch(this.#seating);
    this.#loggedSeats = JSON.stringify(this.#seatsLine());
    const last = saved.rounds.at(-1);
    if (!last) return;
    this.#phase = last.end ?? 'playing';
    this.#reason = last.reason;
    this.#lineUp = last.lineUp;
    if (last.end !== 'failed') this.#open(last, true);
  }

  /** Someone who is here already is taken to have lost that socket, whether or not it still seems open. */
  enter(link: Link, key: string, name: string, account?: string): Guest | undefined {
    const seating = this.#seating;
    const id = idOf(key, account);
    const guest = { id, name, link: this.#afterLog(link) };
    // A seat that was logged with no account goes, for good, to the first account that brings its key.
    if (seating.seatOf(id) === null) seating.amend(idOf(key), { id });
    const old = seating.guests.get(id);
    const wantsSeat = this.#phase === 'waiting' && !seating.watchers.has(id);
    const seat = seating.seatOf(id) ?? (wantsSeat ? seating.seats.indexOf(null) : -1);
    if (!old && seat < 0 && seating.spectators >= this.parts.limits.spectators) {
      link.close(CLOSED.full);
      return undefined;
    }
    this.#step(() => {
      seating.guests.set(id, guest);
      old?.link.close(CLOSED.replaced);
      if (this.#phase === 'playing') seating.amend(id, { left: undefined });
      else if (seat >= 0) seating.sit(guest, seat);
    });
    return guest;
  }

  exit(guest: Guest): void {
    const { guests } = this.#seating;
    if (guests.get(guest.id) === guest) this.#step(() => guests.delete(guest.id));
  }

  /** A request that comes too late, or from someone who may not make it, changes nothing. */
  hear(guest: Guest, request: Request): void {
    if (this.#seating.guests.get(guest.id) === guest) this.#step(() => this.#serve(guest, request));
  }

  /** A room in which no match was ever played leaves nothing behind when it is cleared. */
  close(cleared: boolean): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#play?.stop();
    this.#absences.follow([]);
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
      this.#play?.clock.catchUp();
      work();
      this.#settle();
      this.#tell();
    } catch (error) {
      this.#fail(error);
    }
  }

  #serve(guest: Guest, request: Request) {
    const [seating, { id }] = [this.#seating, guest];
    const seat = seating.seatOf(id);
    const isArranging = this.#phase === 'waiting' && seating.leader === id;
    switch (request.type) {
      case 'act':
      case 'undo':
        return this.#move(guest, request);
      case 'sit':
        return this.#sit(guest, request.seat);
      case 'rename':
        guest.name = request.name;
        if (seat !== null && this.#phase !== 'playing') seating.sit(guest, seat);
        return;
      case 'leave':
        seating.watchers.delete(id);
        return this.#phase === 'playing' ? seating.amend(id, { left: true }) : seating.free(id);
      case 'rematch':
        return this.#ended && this.#rematch.ask(id, !!request.withBots);
      case 'start':
        return isArranging && this.#start();
      case 'fill':
        if (isArranging && (request.bot === null || Object.hasOwn(botsOf(this.parts.hosted), request.bot)))
          seating.fill(request.seat, request.bot);
    }
  }

  #sit(guest: Guest, seat: Viewer) {
    const seating = this.#seating;
    // A player has seen their own secrets, and may not go on to see another's.
    if (this.#phase === 'playing' && seating.seatOf(guest.id) !== null) return;
    if (seat === null) {
      if (seating.seatOf(guest.id) !== null) seating.watchers.add(guest.id);
      seating.free(guest.id);
    } else if (seating.isOpen(seat, this.#phase)) {
      seating.sit(guest, seat);
      if (this.#phase === 'playing') this.#play?.round.changeHands(seat);
    }
  }

  #move(guest: Guest, move: Move) {
    const seat = seatAmong(this.#lineUp, guest.id);
    const play = move.round === this.#rounds ? this.#play : undefined;
    const refusal =
      seat === null ? { code: 'not-your-turn' } : play ? play.move(seat, move) : { code: 'game-over' };
    if (refusal) guest.link.send(JSON.stringify({ refused: { ...refusal, number: move.number } }));
  }

  #seatsLine() {
    const { seats, watchers } = this.#seating;
    return { seats, watchers: watchers.size ? [...watchers] : undefined };
  }

  #logSeats() {
    const line = this.#seatsLine();
    const json = JSON.stringify(line);
    if (json === this.#loggedSeats) return;
    this.#loggedSeats = json;
    this.parts.log.append(line);
  }

  #start() {
    const { hosted, log, saved } = this.parts;
    const { seats } = this.#seating;
    for (const [seat, sitter] of seats.entries()) {
      const isVacant = this.#ended ? this.#seating.isVacant(seat, this.#phase) : !sitter;
      if (isVacant) seats[seat] = { bot: usualLevel(hosted) };
    }
    this.#logSeats();
    this.#rematch.clear();
    const start = { seed: randomBytes(16).toString('hex'), names: namesOf(seats) };
    log.append({ start });
    this.#rounds++;
    this.#phase = 'playing';
    this.#reason = undefined;
    this.#lineUp = [...seats];
    this.#open(newRound(saved.heading, start, seats), false);
  }

  #open(round: SavedRound, isRestored: boolean) {
    const turnMs = this.parts.saved.heading.turnSeconds * 1000;
    const step = (work: () => void) => this.#step(work);
    this.#play = new Play({ ...this.parts, turnMs, step, later: this.#later }, round, isRestored);
  }

  #settle() {
    const seating = this.#seating;
    this.#absences.follow(seating.people('away'));
    if (this.#ended && this.#rematch.isAgreed()) this.#start();
    const play = this.#phase === 'playing' ? this.#play : undefined;
    if (play) {
      this.#logSeats();
      this.#lineUp = [...seating.seats];
      play.settle(seating);
      if (!play.round.match.outcome()) return;
      this.parts.log.append({ end: 'over' });
      this.#phase = 'over';
      play.stop();
    }
    for (const sitter of seating.seats) if (sitter?.id && sitter.left) seating.free(sitter.id);
    this.#logSeats();
  }

  #tell() {
    const [seating, play] = [this.#seating, this.#play];
    const shared = this.#describe();
    const sharedJson = JSON.stringify(shared);
    const { leader } = seating;
    const replacer = this.parts.hosted.game.view ? undefined : withLists;
    for (const guest of seating.guests.values()) {
      const viewer = seatAmong(this.#lineUp, guest.id);
      const own = { seat: seating.seatOf(guest.id), matchSeat: viewer, leads: guest.id === leader };
      const room = sharedJson + JSON.stringify(own);
      const isFresh = guest.told?.viewer !== viewer;
      const update: Update = {};
      if (guest.told?.room !== room) update.room = { ...shared, ...own };
      if (play && (play.round.changed || isFresh)) update.match = play.stateFor(viewer, isFresh);
      if (update.room || update.match) guest.link.send(JSON.stringify(update, replacer));
      guest.told = { room, viewer };
    }
    play?.round.markTold();
    const { code, game, variant, phase, seats } = shared;
    const names = seats.flatMap(({ name }) => name ?? []);
    const freeSeats = seats.filter((_, seat) => seating.isVacant(seat, phase)).length;
    this.parts.onListing({ code, game: this.parts.packed?.key ?? game, variant, phase, names, freeSeats });
  }

  #describe() {
    const { game, variant, turnSeconds, art } = this.parts.saved.heading;
    const [seating, phase] = [this.#seating, this.#phase];
    const play = phase === 'playing' ? this.#play : undefined;
    return {
      code: this.parts.code,
      game: game.id,
      packed: this.parts.packed && addressOf(this.parts.packed.hash),
      art,
      reason: this.#reason,
      variant,
      turnSeconds,
      phase,
      round: this.#rounds,
      paused: !!play?.clock.held,
      countdown: play?.pause.countdown,
      seats: seating.seats.map((sitter, seat) => ({
        ...seating.describe(seat, phase),
        ...(sitter?.id && {
          standIn: !!play?.standIns.isLong(sitter.id),
          wantsRematch: this.#rematch.has(sitter.id),
        }),
      })),
      lineUp: this.#lineUp.map((sitter) => (sitter?.id ? { name: sitter.name } : { bot: sitter?.bot })),
      spectators: seating.spectators,
    };
  }

  #fail(error: unknown) {
    this.parts.onError(error);
    if (error instanceof WriteError) {
      this.close(false);
      return this.parts.onUnsaved();
    }
    this.#reason = this.parts.reasonOf?.(error);
    try {
      if (this.#phase === 'playing') this.parts.log.append({ end: 'failed', reason: this.#reason });
    } catch {
      // The log is what failed. The match goes on from its last whole line when the room is next opened.
    }
    this.#phase = 'failed';
    this.#play?.stop();
    this.#play = undefined;
    this.#rematch.clear();
    this.#tell();
  }
}
