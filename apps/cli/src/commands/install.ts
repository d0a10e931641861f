import type { Command } from 'commander';
import { takesClassFile } from '../away/option.ts';
import { say } from '../language.ts';

export function installCommand(program: Command): void {
  takesClassFile(program.command('install'))
    .description(say('help.install'))
    .argument('[packages...]', say('help.install.packages'))
    .action(async (names: string[]) => (await import('../make/install.ts')).install(names));
}
