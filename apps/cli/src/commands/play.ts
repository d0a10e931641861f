import { builtInIds } from '@manyhands/games';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { language, say } from '../language.ts';
import type { Flags } from '../play/flags.ts';
import { languageOption } from '../program.ts';

const SLOWEST_PACE = 10_000;

function milliseconds(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= SLOWEST_PACE) return Number(typed);
  throw new InvalidArgumentError(say('flag.pace', { most: `${SLOWEST_PACE}` }));
}

export function playCommand(program: Command): void {
  const setUp = ['players', 'rules', 'board', 'seed'];
  program
    .command('play')
    .description(say('help.play'))
    .addArgument(new Argument('[game]', say('help.game')).choices(builtInIds))
    .option('--players <names>', say('help.play.players'))
    .option('--rules <set>', say('help.rules'))
    .option('--board <kind>', say('help.play.board'))
    .option('--seed <seed>', say('help.play.seed'))
    .addOption(languageOption().default(language))
    .option('--pace <ms>', say('help.play.pace'), milliseconds)
    .option('--plain', say('help.plain'))
    .option('--save <file>', say('help.play.save'))
    .addOption(new Option('--resume <file>', say('help.play.resume')).conflicts(setUp))
    .addOption(new Option('--demo', say('help.play.demo')).conflicts([...setUp, 'resume', 'save']))
    .action(async (game: string | undefined, flags: Flags) => {
      const { play } = await import('../play/play.ts');
      await play(game, flags);
    });
}
