import { homedir } from 'node:os';
import { join } from 'node:path';
import { builtInIds } from '@manyhands/games';
import { type Command, InvalidArgumentError } from 'commander';
import { hostOption, portOption } from '../argument.ts';

function toOrigin(typed: string): string {
  if (/^https?:\/\//.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  throw new InvalidArgumentError('Give an address such as http://games.school.example:4180.');
}

export function hostCommand(program: Command): void {
  program
    .command('host')
    .description('play together over the network, in rooms')
    .argument(
      '[game...]',
      `${builtInIds.join(', ')}, or the folder of a game that you trust; all the kit’s by default`,
    )
    .addOption(hostOption())
    .addOption(portOption(4180))
    .option('--data <folder>', 'where matches are kept', join(homedir(), '.manyhands', 'rooms'))
    .option('--redis <url>', 'share the rooms with the other hosts that use this Redis')
    .option('--origin <url>', 'the address that players use, if it is not the one printed', toOrigin)
    .action(async (games: string[], flags) => {
      const { host } = await import('../hosting.ts');
      await host(games, flags).catch((error) => {
        // The open port, or a timer that a game's code has set, would keep a failed host running.
        setTimeout(() => process.exit(), 100).unref();
        throw error;
      });
    });
}
