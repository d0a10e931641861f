import type { Command } from 'commander';
import { say } from '../language.ts';

export function withdrawCommand(program: Command): void {
  program
    .command('withdraw')
    .description(say('help.withdraw'))
    .argument('<package>', say('help.withdraw.name'))
    .option('--yes', say('help.withdraw.yes'))
    .action(async (name, flags) => (await import('../class/withdraw.ts')).withdraw(name, flags));
}
