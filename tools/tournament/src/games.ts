import { type PlayMatchSettings, searchBot } from '@manyhands/arena';
import type { Bot, Game } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import * as duelBots from '@manyhands/game-duel/bots';
import { type IslandView, island, RULE_SETS } from '@manyhands/game-island';
import * as islandBots from '@manyhands/game-island/bots';
import { InputError } from '@manyhands/languages';
import { ticTacToe, ticTacToeBot } from '@manyhands/tic-tac-toe';
import type { Tournament } from './types.ts';

export type AnyBot = Bot<unknown, unknown>;

/** A game whose rules are trusted to run outside the sandbox. */
export interface Contest {
  readonly game: Game<unknown, unknown>;
  readonly ruleSets: readonly string[];
  readonly bots: Readonly<Record<string, AnyBot>>;
  readonly cap: Tournament['cap'];
  readonly limits: Partial<PlayMatchSettings<unknown, object>>;
}

const [MINUTES, TURNS, ACTIONS] = [10, 1000, 20_000];
const random: AnyBot = { choose: ({ actions, chance }) => chance.pick(actions) };

const CONTESTS = [
  {
    game: duel,
    ruleSets: [],
    bots: duelBots,
    cap: { count: MINUTES, unit: 'minutes' },
    limits: { maxTime: MINUTES * 60_000 },
  },
  {
    game: island,
    ruleSets: Object.keys(RULE_SETS),
    bots: islandBots,
    cap: { count: TURNS, unit: 'turns' },
    limits: { maxActions: ACTIONS, turnsLeft: ({ turn }: IslandView) => TURNS + 1 - turn },
  },
  {
    game: ticTacToe,
    ruleSets: [],
    bots: { random, greedy: ticTacToeBot, strong: searchBot(ticTacToe) },
    cap: { count: ACTIONS, unit: 'actions' },
    limits: { maxActions: ACTIONS },
  },
] as unknown as Contest[];

export function choose<Choice>(what: string, given: Choice, choices: readonly Choice[]): void {
  if (choices.includes(given)) return;
  throw new InputError(
    `There is no ${what} "${given}". ${choices.length > 0 ? `Choose from: ${choices.join(', ')}.` : 'Leave it out.'}`,
  );
}

export function contestOf(id: string): Contest {
  choose(
    'game',
    id,
    CONTESTS.map(({ game }) => game.id),
  );
  return CONTESTS.find(({ game }) => game.id === id) as Contest;
}
