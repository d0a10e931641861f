import { type Command, Option } from 'commander';
import { language, say } from '../language.ts';
import { languageOption } from '../program.ts';
import type { ReplayFlags } from '../replay/replay.ts';

export function replayCommand(program: Command): void {
  program
    .command('replay')
    .description(say('help.replay'))
    .argument('<file>', say('help.replay.file'))
    .addOption(languageOption().default(language))
    .option('--plain', say('help.plain'))
    .option('--game <folder>', say('help.replay.game'))
    .addOption(new Option('--browser', say('help.replay.browser')).conflicts(['plain', 'game']))
    .action(async (file: string, flags: ReplayFlags) => {
      const { replay } = await import('../replay/replay.ts');
      await replay(file, flags);
    });
}
