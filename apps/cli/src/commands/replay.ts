import { LANGUAGES } from '@manyhands/languages';
import { type Command, Option } from 'commander';
import type { ReplayFlags } from '../replay/replay.ts';

export function replayCommand(program: Command): void {
  program
    .command('replay')
    .description('watch a saved match, back and forth, and play on from any point')
    .argument('<file>', 'a replay or a saved game')
    .addOption(new Option('--language <code>', 'the language').choices(LANGUAGES).default('en'))
    .option('--plain', 'print line by line, as for a screen reader')
    .option('--game <folder>', 'a game of your own, whose code is run')
    .addOption(new Option('--browser', 'show it in a web page instead').conflicts(['plain', 'game']))
    .action(async (file: string, flags: ReplayFlags) => {
      const { replay } = await import('../replay/replay.ts');
      await replay(file, flags);
    });
}
