// A thread in which one game's slow bots think. It answers each question in turn.
import { parentPort, workerData } from 'node:worker_threads';
import { seededChance } from '@manyhands/core';
import { loadBuiltIn } from '@manyhands/games';
import type { Question } from '../room/autoplay.ts';
import { gamesIn } from './game-module.ts';

const { id, module } = workerData as { id: string; module?: string };
const description =
  module === undefined ? await loadBuiltIn(id) : (await gamesIn(module)).find(({ game }) => game.id === id);

parentPort?.on('message', ({ level, seed, turn }: Question) => {
  const bot = description?.bots?.[level];
  if (!bot) throw new Error(`The module of ${id} exports no bot "${level}".`);
  parentPort?.postMessage(bot.choose({ ...turn, chance: seededChance(seed) }));
});
parentPort?.postMessage('ready');
