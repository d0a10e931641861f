import { type BotTurn, type Chance, type Seat, type Seed, seededChance } from '@manyhands/core';

/**
 * What one seat's bot is handed, the same object at every choice. A view costs more than a move,
 * so it is made only if the bot reads it.
 */
export class Turn<View, Action> implements BotTurn<View, Action> {
  // An own property, so that `{ ...turn }` and JSON keep it. All turns share the getter, and so one shape in V8.
  static readonly #lazyView = {
    enumerable: true,
    get(this: Turn<unknown, unknown>) {
      return this.#look(this.#seat);
    },
  };

  declare readonly view: View;
  readonly seat: Seat;
  actions: readonly Action[] = [];
  readonly chance: Chance;
  /** Kept apart from `seat`, which a bot could overwrite to see a rival's cards. */
  readonly #seat: Seat;
  readonly #look: (seat: Seat) => View;

  constructor(seat: Seat, seed: Seed, look: (seat: Seat) => View) {
    this.seat = this.#seat = seat;
    this.chance = seededChance(seed);
    this.#look = look;
    Object.defineProperty(this, 'view', Turn.#lazyView);
  }
}
