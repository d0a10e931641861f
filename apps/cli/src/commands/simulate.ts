import { builtInIds } from '@manyhands/games';
import { type Command, InvalidArgumentError } from 'commander';
import type { Flags } from '../simulate/simulate.ts';

const upTo = (most: number) => (typed: string) => {
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most) return Number(typed);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
};

export function simulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('play many games between bots, and count the wins')
    .argument('<game>', `${builtInIds.join(', ')}, or the folder of a game of your own`)
    .requiredOption(
      '--players <bots>',
      'random, greedy, strong, search or your own bot’s folder, as in "./my-bot,greedy"',
    )
    .option('--games <count>', 'how many games', upTo(100_000_000), 100)
    .option('--seed <seed>', 'the same seed gives the same games', '1')
    .option('--rules <set>', 'one of the game’s rule sets, such as standard; the first by default')
    .option('--workers <count>', 'threads; one for each core by default', upTo(64))
    .option('--replays <folder>', 'a new or empty folder in which to save every game')
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      `
A game is unfinished at its own cap, or else after 10 minutes of real time or 20,000 actions.
A folder's code runs with all your rights. Classmates' bots belong in "manyhands tournament", which is sandboxed.`,
    )
    .action(async (game: string, flags: Flags) => {
      const { simulate } = await import('../simulate/simulate.ts');
      await simulate(game, flags);
    });
}
