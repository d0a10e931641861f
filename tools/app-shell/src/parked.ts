import type { Renderer } from '@manyhands/core';
import type { GameEntry } from './config.ts';
import type { Plan, Round } from './round.ts';

export interface ParkedRound {
  plan: Plan;
  round: Round;
  /** Aborting it ends the round. */
  ending: AbortController;
}

const unseen: Renderer = {
  artless: true,
  open: () => ({ refresh() {}, play() {}, refuse() {}, close() {} }),
};

/** A real-time match is not saved, so it waits here, paused and off the screen, while its player is at another game. */
export class ParkedRounds {
  readonly #byGame = new Map<GameEntry, ParkedRound>();

  put(parked: ParkedRound) {
    parked.round.setPaused(true);
    parked.round.setLook({ renderer: unseen });
    this.#byGame.set(parked.plan.entry, parked);
  }

  has(entry: GameEntry): boolean {
    return this.#byGame.has(entry);
  }

  take(entry: GameEntry): ParkedRound | undefined {
    const parked = this.#byGame.get(entry);
    this.#byGame.delete(entry);
    return parked;
  }

  end() {
    for (const { ending } of this.#byGame.values()) ending.abort();
  }
}
