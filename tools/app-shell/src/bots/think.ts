import { estimateChances, searchBot, sketchChances } from '@manyhands/arena';
import { type BotTurn, type Replay, seededChance } from '@manyhands/core';
import type { WorkerConfig } from '../config.ts';
import { usualLevel } from '../setup.ts';
import { withOpponents } from './general.ts';

export type Turn = Omit<BotTurn<unknown, unknown>, 'chance'>;

/**
 * A bot's choice, or everyone's chances at the end of a replay. With no `level`, the best bot chooses.
 * The chances come from one playout by the usual bot, or from so many quick `sketches`.
 */
export type Question = { game: string; seed: number } & (
  | { level?: string; turn: Turn }
  | { replay: Replay; sketches?: number }
);

/** Far more than a long board game takes, and soon reached by a game that never ends. */
const PLAYOUT = { playouts: 1, maxActions: 3000, maxTime: 300_000 };

export function think({ games }: WorkerConfig, question: Question): unknown {
  const { seed } = question;
  const found = games.find(({ game }) => game.id === question.game);
  if (!found) throw new Error(`The worker's config has no game ${question.game}.`);
  const entry = withOpponents(found);
  const { game, bots = {}, pace } = entry;
  if ('replay' in question) {
    const { replay, sketches } = question;
    if (sketches) return sketchChances(game, replay, { seed, pace, playouts: sketches });
    return estimateChances(game, replay, { ...PLAYOUT, seed, bot: bots[usualLevel(entry)] });
  }

  const { level, turn } = question;
  const bot = level ? bots[level] : (bots.hard ?? Object.values(bots).at(-1) ?? searchBot(game, { pace }));
  if (!bot) throw new Error(`The worker's config has no bot "${level}" for ${game.id}.`);
  return bot.choose({ ...turn, chance: seededChance(seed) });
}
