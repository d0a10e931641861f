import type { Seating } from './seating.ts';

/** Who has agreed to play again. They agreed to the seats as they were, so any change there asks everyone anew. */
export class Rematch {
  readonly #agreed = new Set<string>();
  #terms = '';

  constructor(private readonly seating: Seating) {}

  has(id: string): boolean {
    return this.#agreed.has(id);
  }

  /** `withBots` says that they saw a vacant seat. A request that crossed with someone's leaving did not. */
  ask(id: string, withBots: boolean): void {
    if (!this.#followSeats().includes(null) || withBots) this.#agreed.add(id);
  }

  clear(): void {
    this.#agreed.clear();
  }

  /** Call it after every change. Where only bots would play, it is up to the leader. */
  isAgreed(): boolean {
    const { guests, leader } = this.seating;
    const people = this.#followSeats().flatMap((sitter) => sitter?.id ?? []);
    return (people.length ? people : [leader ?? '']).every((id) => guests.has(id) && this.has(id));
  }

  /** Gives who would play, with `null` for a vacant seat. */
  #followSeats() {
    const { seating } = this;
    const lineUp = seating.seats.map((sitter, seat) => (seating.isVacant(seat, 'over') ? null : sitter));
    const terms = JSON.stringify(lineUp.map((sitter) => sitter?.id ?? sitter?.bot));
    if (terms !== this.#terms) this.clear();
    this.#terms = terms;
    return lineUp;
  }
}
