// A thread in which one game's slow bots think. It answers each question in turn.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { seededChance } from '@manyhands/core';
import { loadBuiltIn } from '@manyhands/games';
import { openGame, type PackedGame } from '@manyhands/packed-games';
import type { Question } from '../room/autoplay.ts';

const { id, gamePath } = workerData as { id: string; gamePath?: string };
const packed: PackedGame | undefined = gamePath && JSON.parse(readFileSync(gamePath, 'utf8'));
const description = await (packed ? openGame(packed) : loadBuiltIn(id));

parentPort?.on('message', ({ level, seed, turn }: Question) => {
  parentPort?.postMessage(description?.bots?.[level]?.choose({ ...turn, chance: seededChance(seed) }));
});
parentPort?.postMessage('ready');
