import { type Command, InvalidArgumentError } from 'commander';
import { hostOption, portOption } from '../argument.ts';

function toCut(text: string): [number, number] {
  const [, columns, rows = 1] = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (!columns) throw new InvalidArgumentError('Give a number of frames, such as 8, or a grid, such as 4x2.');
  return [Number(columns), Number(rows)];
}

export function artCommand(program: Command): void {
  const art = program.command('art').description('make an art pack from drawings and recordings');
  art
    .command('studio')
    .description('serve the art studio, a page for making a pack')
    .addOption(portOption(4176))
    .addOption(hostOption())
    .action(async (flags) => {
      const { servePages } = await import('../pages.ts');
      console.log(`The art studio is at ${new URL('studio.html', await servePages(flags))}`);
    });
  art
    .command('inspect')
    .description('show what is read from a picture, an animation or a sound')
    .argument('<file...>', 'a file, or numbered frames, or their folder')
    .option('--cut <frames>', 'cut a strip into this many frames, or a grid such as 4x2', toCut)
    .option('--json', 'print it as JSON')
    .action(async (paths, flags) => (await import('../art/inspect.ts')).inspect(paths, flags));
  art
    .command('pack')
    .description('make a package of files that are named after slots, such as duel-castle.png')
    .argument('<folder>', 'the drawings and recordings')
    .option('--name <package>', 'such as @sara/sandcastles, with your id or your team’s as the scope')
    .option('--pack-version <version>', 'the package’s version', '1.0.0')
    .option('--title <text>', 'the name that players see')
    .option('--author <name>', 'who made the files that credits.csv does not list')
    .option('--licence <id>', 'their licence', 'CC-BY-4.0')
    .option('--out <path>', 'a folder, or a file that ends in .tgz (default: FOLDER-pack)')
    .action(async (folder, flags) => (await import('../art/pack.ts')).pack(folder, flags));
}
