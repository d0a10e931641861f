import type { Entrant } from './entrants.ts';
import { rate, type Win } from './ratings.ts';
import type { GameRecord, Standing } from './types.ts';

export type Fortune = 'wins' | 'draws' | 'losses' | 'unfinished';

export function fortuneOf({ result, winners, forfeit }: GameRecord, seat: number): Fortune {
  if (winners.includes(seat)) return 'wins';
  if (winners.length > 0 || forfeit?.seat === seat) return 'losses';
  return result === 'drawn' ? 'draws' : 'unfinished';
}

function winsIn({ result, winners, forfeit }: GameRecord, among: number[]): Win[] {
  if (forfeit) {
    const loser = among[forfeit.seat] as number;
    return among
      .filter((bot) => bot !== loser)
      .map((winner) => ({ winner, among: [winner, loser], weight: 1 / (among.length - 1) }));
  }
  const best = result === 'drawn' ? among : winners.map((seat) => among[seat] as number);
  return best.map((winner) => ({ winner, among, weight: 1 / best.length }));
}

export function standingsOf(entrants: readonly Entrant[], games: readonly GameRecord[]): Standing[] {
  const indexes = new Map(entrants.map(({ player }, index) => [player.name, index]));
  const ratings = rate(
    entrants.length,
    games.flatMap((game) =>
      winsIn(
        game,
        game.bots.map((name) => indexes.get(name) as number),
      ),
    ),
  );
  const standings = entrants.map(({ player: { name }, version, team }, index) => {
    const tally = { games: 0, wins: 0, draws: 0, losses: 0, unfinished: 0, forfeits: 0 };
    for (const game of games.filter(({ bots }) => bots.includes(name))) {
      const seat = game.bots.indexOf(name);
      tally.games++;
      tally[fortuneOf(game, seat)]++;
      if (game.forfeit?.seat === seat) tally.forfeits++;
    }
    return { name, version, team, ...(ratings[index] as (typeof ratings)[number]), ...tally };
  });
  return standings.sort((a, b) => b.rating - a.rating);
}
