import type { Command } from 'commander';
import { takesClassFile } from '../away/option.ts';
import { say } from '../language.ts';

export function publishCommand(program: Command): void {
  takesClassFile(program.command('publish'))
    .description(say('help.publish'))
    .argument('[folder]', say('help.package-folder'), '.')
    .option('--anyway', say('help.publish.anyway'))
    .option('--out <file>', say('help.publish.out'))
    .option('--dry-run', say('help.publish.dry-run'))
    .action(async (folder, flags) => (await import('../class/publish.ts')).publish(folder, flags));
}
