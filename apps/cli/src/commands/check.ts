import type { Command } from 'commander';
import { languageOption } from './language.ts';

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('tell whether a package keeps its contract, and what would cost you points')
    .argument('[folder]', 'the package’s folder', '.')
    .option('--json', 'print the report as JSON')
    .addOption(languageOption())
    .action(async (folder, flags) => (await import('../make/check.ts')).check(folder, flags));
}
