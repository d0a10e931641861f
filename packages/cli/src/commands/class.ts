import type { InitOptions } from '@manyhands/course';
import { type Command, Option } from 'commander';

export function classCommand(program: Command): void {
  program
    .command('class')
    .description('set up a class')
    .command('init')
    .description('write a commented course.yaml and a roster to fill in')
    .argument('[folder]', 'the class folder', '.')
    .option('--time-zone <name>', 'such as Asia/Tehran (default: this computer’s)')
    .addOption(
      new Option('--calendar <name>', 'of the dates in course.yaml').choices(['gregorian', 'persian']),
    )
    .addOption(new Option('--language <code>', 'of the reports').choices(['en', 'fa', 'he']))
    .action(async (folder: string, flags: InitOptions) => {
      const { initClass } = await import('@manyhands/course');
      const written = initClass(folder, flags);
      for (const file of written) console.log(`Wrote ${file}`);
      if (written.length === 0) console.log('This class folder is already set up, so nothing was changed.');
      console.log(`Fill in the roster, put the work into submissions/, then run: manyhands score ${folder}`);
    });
}
