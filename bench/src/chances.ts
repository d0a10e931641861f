// How well a replay's chart foretells the winner, and what it costs: the sketch beside the usual bot's playouts.
import { estimateChances, playMatch, sketchChances } from '@manyhands/arena';
import { island } from '@manyhands/game-island';
import { greedy, strong } from '@manyhands/game-island/bots';
import { cpuMs } from './playing/contest.ts';

const GAMES = 200;
/** As in the browser's chart. Its last point is the match's end, which any method knows. */
const POINTS = 31;

const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const METHODS = {
  sketch: (replay: unknown, step: number) => sketchChances(island, replay, { step, playouts: 169 }),
  playouts: (replay: unknown, step: number) =>
    estimateChances(island, replay, { step, bot: greedy, playouts: 40 }),
};

for (const [name, bot] of Object.entries({ greedy, strong })) {
  const matches = Array.from({ length: GAMES }, (_, index) =>
    playMatch(island, [bot, bot, bot, bot], {
      seed: `chart ${index}`,
      options: { rules: 'standard' },
      replay: true,
    }),
  );
  const [sketch = [], playouts = []] = Object.entries(METHODS).map(([method, estimate]) => {
    const start = cpuMs();
    // One moment of each game, since moments of one game tell much the same.
    const scores = matches.map(({ replay, actions, winners }, index) => {
      const { wins } = estimate(replay, Math.round((actions * (index % (POINTS - 1))) / (POINTS - 1)));
      return wins.reduce((sum, share, seat) => sum + (share - Number(winners.includes(seat))) ** 2, 0);
    });
    const seconds = (((cpuMs() - start) / GAMES) * POINTS) / 1000;
    console.log(
      `games of ${name}, ${method}: Brier ${mean(scores).toFixed(3)}, ${seconds.toFixed(2)} CPU s a chart`,
    );
    return scores;
  });
  const gaps = sketch.map((score, index) => score - (playouts[index] as number));
  const margin = 1.96 * Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)) / GAMES);
  console.log(`  the sketch's score less the playouts': ${mean(gaps).toFixed(3)} ± ${margin.toFixed(3)}`);
}
