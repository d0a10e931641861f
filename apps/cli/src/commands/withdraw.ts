import type { Command } from 'commander';

export function withdrawCommand(program: Command): void {
  program
    .command('withdraw')
    .description('take back a package of your team’s that nobody uses')
    .argument('<package>', 'its name, such as @sara/engine')
    .option('--yes', 'do not ask first')
    .action(async (name, flags) => (await import('../class/withdraw.ts')).withdraw(name, flags));
}
