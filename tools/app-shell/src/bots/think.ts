import { type BotTurn, type GameDescription, type Replay, seededChance } from '@manyhands/core';
import type { WorkerConfig } from '../config.ts';
import { usualLevel } from '../setup.ts';
import { ownBots } from './general.ts';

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

const arena = () => import('./arena.ts');

export async function think({ games }: WorkerConfig, question: Question): Promise<unknown> {
  const { seed } = question;
  const entry = games.find(({ game }) => game.id === question.game);
  if (!entry) throw new Error(`The worker's config has no game ${question.game}.`);
  const { game, pace } = entry;
  const bots = ownBots(entry) ?? (await arena()).withGeneralBots<GameDescription>({ game, pace }).bots ?? {};
  if ('replay' in question) {
    const { replay, sketches } = question;
    const { estimateChances, sketchChances } = await arena();
    if (sketches) return sketchChances(game, replay, { seed, pace, playouts: sketches });
    return estimateChances(game, replay, { ...PLAYOUT, seed, bot: bots[usualLevel({ bots })] });
  }

  const { level, turn } = question;
  const bot = level
    ? bots[level]
    : (bots.hard ?? Object.values(bots).at(-1) ?? (await arena()).searchBot(game, { pace }));
  if (!bot) throw new Error(`The worker's config has no bot "${level}" for ${game.id}.`);
  return bot.choose({ ...turn, chance: seededChance(seed) });
}
