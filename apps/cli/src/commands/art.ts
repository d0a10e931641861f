import { type Command, InvalidArgumentError } from 'commander';
import { hostOption, portOption } from '../argument.ts';
import { takesClassFile } from '../away/option.ts';
import { say } from '../language.ts';

function toCut(text: string): [number, number] {
  const [, columns, rows = 1] = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (!columns) throw new InvalidArgumentError(say('flag.cut'));
  return [Number(columns), Number(rows)];
}

export function artCommand(program: Command): void {
  const art = program.command('art').description(say('help.art'));
  takesClassFile(art.command('studio'))
    .description(say('help.art.studio'))
    .addOption(portOption(4176))
    .addOption(hostOption())
    .option('--game <game>', say('help.art.game'))
    .action(async (flags) => (await import('../art/studio.ts')).studio(flags));
  art
    .command('inspect')
    .description(say('help.art.inspect'))
    .argument('<file...>', say('help.art.files'))
    .option('--cut <frames>', say('help.art.cut'), toCut)
    .option('--json', say('help.art.json'))
    .action(async (paths, flags) => (await import('../art/inspect.ts')).inspect(paths, flags));
  takesClassFile(art.command('pack'))
    .description(say('help.art.pack'))
    .argument('<folder>', say('help.art.folder'))
    .option('--game <game>', say('help.art.game'))
    .option('--name <package>', say('help.art.name'))
    .option('--pack-version <version>', say('help.art.version'), '1.0.0')
    .option('--title <text>', say('help.art.title'))
    .option('--author <name>', say('help.art.author'))
    .option('--licence <id>', say('help.art.licence'), 'CC-BY-4.0')
    .option('--out <path>', say('help.art.out'))
    .action(async (folder, flags) => (await import('../art/pack.ts')).pack(folder, flags));
}
