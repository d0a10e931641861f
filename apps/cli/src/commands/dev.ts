import type { Command } from 'commander';
import { hostOption, portOption } from '../argument.ts';

export function devCommand(program: Command): void {
  program
    .command('dev')
    .description('see your package in the browser, again on every save')
    .argument('[folder]', 'the package', '.')
    .addOption(portOption(4174))
    .addOption(hostOption())
    .action(async (folder: string, flags: { port: number; host?: string }) => {
      const { dev } = await import('../make/dev.ts');
      await dev(folder, flags);
    });
}
