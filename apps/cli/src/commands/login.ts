import type { Command } from 'commander';
import { say } from '../language.ts';

export function loginCommand(program: Command): void {
  program
    .command('login')
    .description(say('help.login'))
    .argument('[address]', say('help.login.address'))
    .option('--id <id>', say('help.login.id'))
    .option('--code <code>', say('help.login.code'))
    .option('--fingerprint <digits>', say('help.login.fingerprint'))
    .option('--all-packages', say('help.login.all-packages'))
    .addHelpText('after', say('help.login.script'))
    .action(async (address, flags) => (await import('../class/login.ts')).login(address, flags));
  program
    .command('logout')
    .description(say('help.logout'))
    .action(async () => (await import('../class/login.ts')).logout());
}
