import type { Command } from 'commander';
import { takesClassFile } from '../away/option.ts';
import { say } from '../language.ts';
import type { BuildFlags } from '../make/build.ts';

export function buildCommand(program: Command): void {
  takesClassFile(program.command('build'))
    .description(say('help.build'))
    .argument('[folder]', say('help.build.folder'), '.')
    .option('--class <folder>', say('help.class-rules'))
    .option('--edits-only', say('help.build.edits-only'))
    .action(async (folder: string, flags: BuildFlags) => {
      const { build } = await import('../make/build.ts');
      await build(folder, flags);
    });
}
