import type { Command } from 'commander';
import type { BuildFlags } from '../make/build.ts';
import { languageOption } from './language.ts';

export function buildCommand(program: Command): void {
  program
    .command('build')
    .description('build an app into a dist folder that plays anywhere')
    .argument('[folder]', 'the app', '.')
    .option('--edits-only', 'for any other package: only keep edits in node_modules as patches')
    .addOption(languageOption())
    .action(async (folder: string, flags: BuildFlags) => {
      const { build } = await import('../make/build.ts');
      await build(folder, flags);
    });
}
