import { homedir } from 'node:os';
import { join } from 'node:path';
import { builtInIds } from '@manyhands/games';
import { type Command, InvalidArgumentError } from 'commander';
import { hostOption, portOption } from '../argument.ts';
import { say } from '../language.ts';

function toOrigin(typed: string): string {
  if (/^https?:\/\//.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  throw new InvalidArgumentError(say('flag.origin'));
}

export function hostCommand(program: Command): void {
  program
    .command('host')
    .description(say('help.host'))
    .argument('[game...]', say('help.host.games', { ids: builtInIds.join(', ') }))
    .addOption(hostOption())
    .addOption(portOption(4180))
    .option('--data <folder>', say('help.host.data'), join(homedir(), '.manyhands', 'rooms'))
    .option('--redis <url>', say('help.host.redis'))
    .option('--origin <url>', say('help.host.origin'), toOrigin)
    .action(async (games: string[], flags) => {
      const { host } = await import('../hosting.ts');
      await host(games, flags).catch((error) => {
        // The open port, or a timer that a game's code has set, would keep a failed host running.
        setTimeout(() => process.exit(), 100).unref();
        throw error;
      });
    });
}
