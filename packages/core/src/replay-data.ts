import type { Seed } from './chance.ts';
import type { Seat } from './game.ts';

/** A match as JSON data. It is the saved game too. */
export interface Replay<Action = unknown, Options = object> {
  format: 1;
  game: { id: string; version: number };
  players: number;
  names?: string[];
  options: Partial<Options>;
  seed?: Seed;
  script?: number[];
  /** How many milliseconds the match had run when it was saved. */
  time: number;
  actions: [time: number, seat: Seat, action: Action][];
  /** The match ended without a result, as by a forfeit. Nobody is still playing it, so it has no secrets to keep. */
  stopped?: boolean;
}
