// The contract's size and the cost of one move, beside boardgame.io's client.
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { createMatch } from '@manyhands/core';
import { ticTacToe } from '@manyhands/tic-tac-toe';
import type { Game } from 'boardgame.io';
import { buildSync } from 'esbuild';

// Its checks for development would be unfair to it. It has no entry that Node can import.
Object.assign(process.env, { NODE_ENV: 'production' });
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client') as typeof import('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core');

/** A drawn game, so that every match is nine moves. */
const MOVES = [4, 0, 2, 6, 3, 5, 1, 7, 8];
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));
let heard = 0;

function ours() {
  const match = createMatch(ticTacToe, { seed: 1 });
  match.events().on('marked', () => heard++);
  for (let turn = 0; turn < MOVES.length; turn++) match.act(turn % 2, MOVES[turn] as number);
  if (!match.outcome()) throw new Error('Our match did not end.');
}

const peerGame: Game<{ cells: (string | null)[] }> = {
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell: number) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G: { cells }, ctx }) {
    if (LINES.some((line) => line.every((cell) => cells[cell] === ctx.currentPlayer)))
      return ctx.currentPlayer;
    return cells.includes(null) ? undefined : 'draw';
  },
};

function peer() {
  const client = Client({ game: peerGame, debug: false });
  client.start();
  client.subscribe(() => heard++);
  for (const cell of MOVES) client.moves.mark?.(cell);
  if (!client.getState()?.ctx.gameover) throw new Error("The peer's match did not end.");
  client.stop();
}

/** Moves a CPU second, over a tenth of one. */
function speedOf(play: () => void, batch: number): number {
  const start = process.cpuUsage();
  let [seconds, moves] = [0, 0];
  while (seconds < 0.1) {
    for (let game = 0; game < batch; game++) play();
    moves += batch * MOVES.length;
    const { user, system } = process.cpuUsage(start);
    seconds = (user + system) / 1e6;
  }
  return moves / seconds;
}

function gzippedBytes(contents: string): number {
  const stdin = { contents, resolveDir: process.cwd() };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false });
  return gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length;
}

// They take turns, so that a busy spell slows both. The first rounds are a warm-up.
const rounds = Array.from({ length: 40 }, () => ({ ours: speedOf(ours, 500), peer: speedOf(peer, 5) })).slice(
  15,
);
const median = (side: 'ours' | 'peer') =>
  Math.round(rounds.map((round) => round[side]).sort((a, b) => a - b)[rounds.length >> 1] as number);
const row = (side: 'ours' | 'peer', entry: string) => ({
  'moves a CPU second': median(side),
  'bytes, minified and gzipped': gzippedBytes(entry),
});

console.table({
  '@manyhands/core': row('ours', "export * from '@manyhands/core';"),
  'boardgame.io client': row('peer', "export { Client } from 'boardgame.io/client';"),
});
console.log(`${Math.round(median('ours') / median('peer'))} times as many moves`);
if (!heard) throw new Error('No listener was called.');
