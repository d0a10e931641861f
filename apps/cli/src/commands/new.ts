import { KIND_NAMES, type Kind } from '@manyhands/package-format';
import { Argument, type Command, Option } from 'commander';
import type { NewFlags } from '../make/new.ts';

export function newCommand(program: Command): void {
  program
    .command('new')
    .description('make a package of your own, which already works')
    .addArgument(new Argument('[kind]', 'what it is').choices(KIND_NAMES))
    .argument('[folder]', 'a new or empty folder (default: my-KIND)')
    .addOption(
      new Option(
        '--start <contract>',
        'for a game: three functions in JavaScript (the default), or the full contract in TypeScript',
      ).choices(['classic', 'full']),
    )
    .option('--name <package>', 'such as @sara/engine (default: your id and the folder’s name)')
    .option('--topic <word>', 'for a tutorial: its subject')
    .option('--no-install', 'do not run npm install')
    .action(async (kind: Kind | undefined, folder: string | undefined, flags: NewFlags) => {
      const { makePackage } = await import('../make/new.ts');
      await makePackage(kind, folder, flags);
    });
}
