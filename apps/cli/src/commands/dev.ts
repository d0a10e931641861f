import type { Command } from 'commander';
import { hostOption, portOption } from '../argument.ts';
import { takesClassFile } from '../away/option.ts';
import { say } from '../language.ts';
import type { DevFlags } from '../make/dev.ts';

export function devCommand(program: Command): void {
  takesClassFile(program.command('dev'))
    .description(say('help.dev'))
    .argument('[folder]', say('help.dev.folder'), '.')
    .option('--class <folder>', say('help.class-rules'))
    .addOption(portOption(4174))
    .addOption(hostOption())
    .action(async (folder: string, flags: DevFlags) => {
      const { dev } = await import('../make/dev.ts');
      await dev(folder, flags);
    });
}
