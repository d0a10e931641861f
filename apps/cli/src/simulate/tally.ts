/** What a thread is asked to do: every `stride`th game, from game `first`. Games count from 0. */
export interface Job {
  game: string;
  players: string[];
  rules?: string;
  seed: string;
  games: number;
  first: number;
  stride: number;
  replays?: string;
}

export interface Faults {
  count: number;
  /** The first game in which it happened, counted from 1, and what the bot did there. */
  game: number;
  message: string;
}

/** Counts only, so that the order in which games end makes no difference. Lists follow --players. */
export interface Tally {
  games: number;
  finished: number;
  wins: number[];
  draws: number;
  actions: number;
  faults: (Faults | null)[];
}

export const emptyTally = (players: readonly unknown[]): Tally => ({
  games: 0,
  finished: 0,
  wins: players.map(() => 0),
  draws: 0,
  actions: 0,
  faults: players.map(() => null),
});

export function addFaults(a: Faults | null | undefined, b: Faults | null | undefined): Faults | null {
  if (!a || !b) return a ?? b ?? null;
  return { ...(a.game < b.game ? a : b), count: a.count + b.count };
}

export const addTallies = (a: Tally, b: Tally): Tally => ({
  games: a.games + b.games,
  finished: a.finished + b.finished,
  wins: a.wins.map((wins, player) => wins + (b.wins[player] ?? 0)),
  draws: a.draws + b.draws,
  actions: a.actions + b.actions,
  faults: a.faults.map((faults, player) => addFaults(faults, b.faults[player])),
});
