// From the words on the command line to a game and its bots. Every thread does this for itself.

import { existsSync } from 'node:fs';
import { type PlayMatchSettings, randomBot, searchBot } from '@manyhands/arena';
import type { Bot, Game } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { exportsWith, theOne } from './own-code.ts';

type AnyGame = Game<unknown, unknown, unknown>;
type AnyBot = Bot<unknown, unknown>;

interface Contest {
  readonly game: AnyGame;
  readonly bots: Readonly<Record<string, AnyBot>>;
  readonly settings?: Omit<PlayMatchSettings<unknown, object>, 'seed'>;
}

export interface Lineup extends Omit<Contest, 'bots'> {
  /** In the order of --players. */
  readonly bots: readonly AnyBot[];
}

const MOST_ISLAND_TURNS = 1000;

const ladderOf = ({ random, greedy, strong }: Record<'random' | 'greedy' | 'strong', AnyBot>) => ({
  random,
  greedy,
  strong,
});

const CONTESTS: Record<string, (rules?: string) => Promise<Contest>> = {
  duel: async () => ({
    game: (await import('@manyhands/game-duel')).duel,
    bots: ladderOf(await import('@manyhands/game-duel/bots')),
  }),
  island: async (rules = 'house') => ({
    game: (await import('@manyhands/game-island')).island,
    bots: ladderOf(await import('@manyhands/game-island/bots')),
    settings: {
      options: { rules },
      maxActions: Infinity,
      turnsLeft: (view) => MOST_ISLAND_TURNS + 1 - (view as { turn: number }).turn,
    },
  }),
  'tic-tac-toe': async () => {
    const { ticTacToe, ticTacToeBot } = await import('@manyhands/tic-tac-toe');
    return { game: ticTacToe, bots: { greedy: ticTacToeBot, strong: searchBot(ticTacToe) } };
  },
};

/** Names are taken in any letter case. To mean a folder with such a name, write `./name`. */
const named = <Value>(known: Readonly<Record<string, Value>>, typed: string) =>
  Object.entries(known).find(([name]) => name.toLowerCase() === typed.toLowerCase())?.[1];

async function findContest(typed: string, rules: string | undefined): Promise<Contest> {
  const ours = named(CONTESTS, typed);
  if (!ours && !existsSync(typed)) {
    throw new InputError(
      `There is no game "${typed}". Give ${Object.keys(CONTESTS).join(', ')} or a folder.`,
    );
  }
  if (rules && ours !== CONTESTS.island)
    throw new InputError('Only Island has rule sets. Leave out --rules.');
  if (ours) return ours(rules);
  const game = theOne(
    await exportsWith<AnyGame>('setup', typed),
    typed,
    'game: an object with setup, due, actions, apply and outcome',
  );
  if (!Array.isArray(game.players))
    throw new InputError(`The game in ${typed} needs a list such as players: [2].`);
  return { game, bots: await exportsWith<AnyBot>('choose', typed) };
}

async function findBot(typed: string, { game, bots }: Contest): Promise<AnyBot> {
  const known = { random: randomBot(), ...bots, search: searchBot(game) };
  const ours = named(known, typed);
  if (ours) return ours;
  if (!existsSync(typed)) {
    throw new InputError(
      `--players: there is no bot "${typed}". Give ${Object.keys(known).join(', ')} or a folder.`,
    );
  }
  const bot = theOne(
    await exportsWith<AnyBot>('choose', typed),
    typed,
    'bot: an object with a choose function',
  );
  if (bot.game && bot.game !== game.id)
    throw new InputError(`--players: ${typed} plays ${bot.game}, not ${game.id}.`);
  return bot;
}

export async function findLineup(typed: string, players: readonly string[], rules?: string): Promise<Lineup> {
  const contest = await findContest(typed, rules);
  const { game } = contest;
  if (!game.players.includes(players.length)) {
    const allowed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      game.players.toSorted((a, b) => a - b).map(String),
    );
    throw new InputError(
      `--players: ${game.id} takes ${allowed} players, not ${players.length}. Put commas between them.`,
    );
  }
  const bots: AnyBot[] = [];
  for (const player of players) bots.push(await findBot(player, contest));
  return { ...contest, bots };
}
