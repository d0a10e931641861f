import { estimateChances, sketchChances } from '@manyhands/arena';
import type { Line, Text } from '@manyhands/core';
import type { Timeline } from '@manyhands/replays';
import type { Playable } from '../play/games.ts';

const BARS = '▁▂▃▄▅▆▇█';
const POINTS = 20;
const PLAYOUTS = { byBot: 12, sketched: 160 };

/** Gives a function that draws each player's chances over the match, with a mark at a position. */
export function chancesChart({ game, bots, pace }: Playable, timeline: Timeline, names: Text[]) {
  const positions = timeline.spread(POINTS);
  const known = new Map<number, number[]>();
  // The kit's search bot would keep the watcher waiting for minutes.
  const bot = bots.greedy?.credit?.package === '@manyhands/arena' ? undefined : bots.greedy;
  const playouts = bot ? PLAYOUTS.byBot : PLAYOUTS.sketched;
  const estimate = bot ? estimateChances : sketchChances;
  function chancesAt(position: number): number[] {
    const settings = { bot, playouts, pace, maxActions: 3000, maxTime: 300_000 };
    const wins = known.get(position) ?? estimate(game, timeline.cut(position), settings).wins;
    known.set(position, wins);
    return wins;
  }

  return (position: number): Line[] => {
    const bar = (seat: number) => (at: number) =>
      BARS[Math.round((chancesAt(at)[seat] ?? 0) * (BARS.length - 1))]?.repeat(2);
    const percent = (seat: number) => `${Math.round(100 * (chancesAt(position)[seat] ?? 0))}%`.padStart(5);
    return [
      [{ text: { key: 'watch.chances', params: { playouts } }, bold: true }],
      ...names.map((name, seat) => [positions.map(bar(seat)).join(''), percent(seat), ' ', name]),
      [`${'──'.repeat(positions.findIndex((at) => at >= position))}▲`],
    ];
  };
}
