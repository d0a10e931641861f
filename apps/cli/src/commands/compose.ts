import { builtInIds } from '@manyhands/games';
import { type Command, Option } from 'commander';
import { APP_STARTS } from '../app-starts.ts';
import { takesClassFile } from '../away/option.ts';
import { say } from '../language.ts';
import type { ComposeFlags } from '../make/compose.ts';

/** A flag may be repeated, or list several names. */
const names = (typed: string, earlier: string[] = []) => [
  ...earlier,
  ...typed.split(/[\s,،]+/).filter(Boolean),
];

export function composeCommand(program: Command): void {
  takesClassFile(program.command('compose'))
    .description(say('help.compose'))
    .argument('[folder]', say('help.compose.folder'))
    .addOption(new Option('--start <start>', say('help.compose.start')).choices(APP_STARTS))
    .option('--engine <packages>', say('help.compose.engine'), names)
    .option('--game <packages>', say('help.compose.game', { ids: builtInIds.join(', ') }), names)
    .option('--presenter <packages>', say('help.compose.presenter'), names)
    .option('--renderer <package>', say('help.compose.renderer'), names)
    .option('--art <packages>', say('help.compose.art'), names)
    .option('--bot <packages>', say('help.compose.bot'), names)
    .option('--tutorial <packages>', say('help.compose.tutorial'), names)
    .option('--use <packages>', say('help.compose.use'), names)
    .option('--name <package>', say('help.compose.name'))
    .option('--title <text>', say('help.compose.title'))
    .option('--list', say('help.compose.list'))
    .option('--no-install', say('help.no-install'))
    .action(async (folder: string | undefined, flags: ComposeFlags) => {
      const { compose } = await import('../make/compose.ts');
      await compose(folder, flags);
    });
}
