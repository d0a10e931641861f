import type { Command } from 'commander';
import { takesClassFile } from '../away/option.ts';
import { say } from '../language.ts';

export function checkCommand(program: Command): void {
  takesClassFile(program.command('check'))
    .description(say('help.check'))
    .argument('[folder]', say('help.package-folder'), '.')
    .option('--class <folder>', say('help.class-rules'))
    .option('--json', say('help.check.json'))
    .action(async (folder, flags) => (await import('../make/check.ts')).check(folder, flags));
}
