import type { Seat } from '@manyhands/core';
import { isSealed } from '@manyhands/replays';
import type { AnyMatch, GameEntry } from './config.ts';

/** Who must take the screen before it shows their secrets, when several people share it. */
export class HandOver {
  awaited?: Seat;
  #holder?: Seat;
  /** The session shows this seat's view: that of the first person who is due, or else of the last who was. */
  #viewer?: Seat;

  constructor(
    private readonly entry: GameEntry,
    private readonly match: AnyMatch,
    private readonly people: Seat[],
  ) {
    this.update();
  }

  update() {
    const { match, people } = this;
    this.#viewer = match.due().find((seat) => people.includes(seat)) ?? this.#viewer ?? people[0];
    if (this.#viewer !== this.#holder && this.#hasSecrets()) this.awaited = this.#viewer;
    else this.take();
  }

  take() {
    this.#holder = this.#viewer;
    this.awaited = undefined;
  }

  #hasSecrets(): boolean {
    const { game, presenter } = this.entry;
    if (presenter.handsOver || game.realTime || !game.view) return false;
    const views = new Set(this.people.map((seat) => JSON.stringify(this.match.view(seat))));
    return views.size > 1 && isSealed(game, this.match.replay());
  }
}
