import { builtInIds } from '@manyhands/games';
import { LANGUAGES } from '@manyhands/languages';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import type { Flags } from '../play/flags.ts';

const SLOWEST_PACE = 10_000;

function milliseconds(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= SLOWEST_PACE) return Number(typed);
  throw new InvalidArgumentError(`Give milliseconds from 0 to ${SLOWEST_PACE}.`);
}

export function playCommand(program: Command): void {
  const setUp = ['players', 'rules', 'board', 'seed'];
  program
    .command('play')
    .description('play a game in the terminal')
    .addArgument(new Argument('[game]', 'the game').choices(builtInIds))
    .option(
      '--players <names>',
      'names and bots (bot, random, greedy, strong), as in "Ada,bot,bot"; asked if left out',
    )
    .option('--rules <set>', 'one of the game’s rule sets, such as standard; the first by default')
    .option('--board <kind>', 'one of the game’s boards, such as beginner')
    .option('--seed <seed>', 'the same seed gives the same board and dice')
    .addOption(new Option('--language <code>', 'the language').choices(LANGUAGES).default('en'))
    .option('--pace <ms>', 'how long bots wait before each move', milliseconds)
    .option('--plain', 'print line by line, as for a screen reader')
    .option('--save <file>', 'a new file to save in, whether or not the game is finished')
    .addOption(new Option('--resume <file>', 'go on with a saved game').conflicts(setUp))
    .addOption(new Option('--demo', 'watch a few scripted rounds').conflicts([...setUp, 'resume', 'save']))
    .action(async (game: string | undefined, flags: Flags) => {
      const { play } = await import('../play/play.ts');
      await play(game, flags);
    });
}
