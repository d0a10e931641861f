import { type Command, InvalidArgumentError } from 'commander';

function toPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError('Give a number up to 65535.');
}

export function devCommand(program: Command): void {
  program
    .command('dev')
    .description('see your package in the browser, again on every save')
    .argument('[folder]', 'the package', '.')
    .option('--port <number>', 'the port to listen on', toPort, 4180)
    .option('--host <address>', 'the address to listen on, such as 0.0.0.0 to try it on a phone')
    .action(async (folder: string, flags: { port: number; host?: string }) => {
      const { dev } = await import('../make/dev.ts');
      await dev(folder, flags);
    });
}
