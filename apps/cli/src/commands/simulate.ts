import { builtInIds } from '@manyhands/games';
import { type Command, InvalidArgumentError } from 'commander';
import { say } from '../language.ts';
import type { Flags } from '../simulate/simulate.ts';

const upTo = (most: number) => (typed: string) => {
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most) return Number(typed);
  throw new InvalidArgumentError(say('flag.count', { most: `${most}` }));
};

export function simulateCommand(program: Command): void {
  program
    .command('simulate')
    .description(say('help.simulate'))
    .argument('<game>', say('help.simulate.game', { ids: builtInIds.join(', ') }))
    .requiredOption('--players <bots>', say('help.simulate.players'))
    .option('--games <count>', say('help.simulate.games'), upTo(100_000_000), 100)
    .option('--seed <seed>', say('help.simulate.seed'), '1')
    .option('--rules <set>', say('help.rules'))
    .option('--workers <count>', say('help.simulate.workers'), upTo(64))
    .option('--replays <folder>', say('help.simulate.replays'))
    .option('--json', say('help.simulate.json'))
    .addHelpText('after', say('help.simulate.limits'))
    .action(async (game: string, flags: Flags) => {
      const { simulate } = await import('../simulate/simulate.ts');
      await simulate(game, flags);
    });
}
