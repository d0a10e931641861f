import { builtInIds } from '@manyhands/games';
import type { Command } from 'commander';
import type { ComposeFlags } from '../make/compose.ts';
import { languageOption } from './language.ts';

/** A flag may be repeated, or list several names. */
const names = (typed: string, earlier: string[] = []) => [
  ...earlier,
  ...typed.split(/[\s,،]+/).filter(Boolean),
];

export function composeCommand(program: Command): void {
  program
    .command('compose')
    .description('make an app from your classmates’ packages')
    .argument('[folder]', 'a new folder, or an app to change (default: this app, or else my-app)')
    .option('--engine <packages>', 'three-function engines for the duel', names)
    .option('--game <packages>', `full games, or the kit’s ${builtInIds.join(', ')}`, names)
    .option('--renderer <package>', 'the renderer', names)
    .option('--art <packages>', 'art packs, the first on top', names)
    .option('--bot <packages>', 'computer players', names)
    .option('--tutorial <packages>', 'the tutorials that you followed', names)
    .option('--name <package>', 'such as @omid/game (default: your id and the folder’s name)')
    .option('--title <text>', 'the heading that players see (default: the folder’s name)')
    .option('--list', 'only show what there is to pick, and what each gives')
    .option('--no-install', 'do not run npm install')
    .addOption(languageOption())
    .action(async (folder: string | undefined, flags: ComposeFlags) => {
      const { compose } = await import('../make/compose.ts');
      await compose(folder, flags);
    });
}
