// From the words on the command line to a game and its bots. Every thread does this for itself.

import { existsSync } from 'node:fs';
import { botsByName, searchBot, settingsOf } from '@manyhands/arena';
import type { AnyBot, GameDescription } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { checkChoice, findGame, ownBot } from '../games.ts';
import { phrase } from '../language.ts';

async function findBot(typed: string, description: GameDescription): Promise<AnyBot> {
  const { game, pace } = description;
  const known = { ...botsByName(description), search: searchBot(game, { pace }) };
  const ours = Object.entries(known).find(([name]) => name.toLowerCase() === typed.toLowerCase())?.[1];
  if (ours) return ours;
  if (!existsSync(typed)) {
    throw new InputError(phrase('simulate.no-bot', { typed, known: Object.keys(known).join(', ') }));
  }
  const bot = await ownBot(typed);
  if (bot.game && bot.game !== game.id)
    throw new InputError(phrase('simulate.other-game', { typed, game: bot.game, id: game.id }));
  return bot;
}

/** The bots are in the order of --players. */
export async function findLineup(typed: string, players: readonly string[], rules?: string) {
  const description = await findGame(typed);
  const { game, variants = {} } = description;
  checkChoice(description, 'rules', rules, Object.keys(variants));
  if (!game.players.includes(players.length)) {
    const counts = game.players.toSorted((a, b) => a - b).map(String);
    const allowed = counts.map((count, at) => [
      at === 0 ? '' : at < counts.length - 1 ? ', ' : phrase('simulate.or'),
      count,
    ]);
    throw new InputError(phrase('simulate.player-count', { id: game.id, allowed, count: players.length }));
  }
  const bots: AnyBot[] = [];
  for (const player of players) bots.push(await findBot(player, description));
  return { game, bots, settings: settingsOf(description, rules) };
}
