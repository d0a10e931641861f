import { KIND_NAMES } from '@manyhands/package-format';
import { type Command, Option } from 'commander';
import { APP_STARTS } from '../app-starts.ts';
import { takesClassFile } from '../away/option.ts';
import { say } from '../language.ts';
import type { NewFlags } from '../make/new.ts';

export function newCommand(program: Command): void {
  takesClassFile(program.command('new'))
    .description(say('help.new'))
    .argument('[kind]', say('help.new.kind', { kinds: KIND_NAMES.join(', ') }))
    .argument('[folder]', say('help.new.folder'))
    .addOption(
      new Option('--start <start>', say('help.new.start')).choices([
        'classic',
        'full',
        'arcade',
        'cards',
        ...APP_STARTS,
      ]),
    )
    .option('--game <game>', say('help.new.game'))
    .option('--name <package>', say('help.new.name'))
    .option('--topic <word>', say('help.new.topic'))
    .option('--class <folder>', say('help.new.class'))
    .option('--no-install', say('help.no-install'))
    .action(async (kind: string | undefined, folder: string | undefined, flags: NewFlags) => {
      const { makePackage } = await import('../make/new.ts');
      await makePackage(kind, folder, flags);
    });
}
