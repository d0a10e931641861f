import type { Command } from 'commander';

export function loginCommand(program: Command): void {
  program
    .command('login')
    .description('sign in to your class, for manyhands, npm and pnpm')
    .argument('[address]', 'of the class server (default: the last one)')
    .option('--id <id>', 'your id on the roster')
    .option('--code <code>', 'from your teacher, with which you choose a password')
    .option('--all-packages', 'fetch every package through the class server, for a network with no internet')
    .addHelpText('after', '\nIn a script, give the password on standard input.')
    .action(async (address, flags) => (await import('../class/login.ts')).login(address, flags));
  program
    .command('logout')
    .description('sign out, as you should on a shared computer')
    .action(async () => (await import('../class/login.ts')).logout());
}
