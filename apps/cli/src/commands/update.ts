import type { Command } from 'commander';
import { say } from '../language.ts';

export function updateCommand(program: Command): void {
  program
    .command('update')
    .description(say('help.update'))
    .argument('[folder]', say('help.package-folder'), '.')
    .option('--no-install', say('help.no-install'))
    .action(async (folder, flags) => (await import('../make/update.ts')).update(folder, flags));
}
