import type { InitOptions } from '@manyhands/course';
import { LANGUAGES } from '@manyhands/languages';
import { type Command, Option } from 'commander';
import { asArgument, hostOption, portOption } from '../argument.ts';
import { describeSheet } from '../class/sheet.ts';

export function classCommand(program: Command): void {
  const group = program.command('class').description('set up a class, and serve its registry and gallery');
  const encoding = new Option('--encoding <name>', 'the encoding of roster.csv, such as windows-1256');
  group
    .command('init')
    .description('write a commented course.yaml and a roster to fill in')
    .argument('[folder]', 'the class folder', '.')
    .option('--time-zone <name>', 'such as Asia/Tehran (default: this computer’s)')
    .addOption(
      new Option('--calendar <name>', 'of the dates in course.yaml').choices(['gregorian', 'persian']),
    )
    .addOption(new Option('--language <code>', 'of the reports').choices(LANGUAGES))
    .action(async (folder: string, flags: InitOptions) => {
      const { initClass } = await import('@manyhands/course');
      const written = initClass(folder, flags);
      for (const file of written) console.log(`Wrote ${file}`);
      if (written.length === 0) console.log('This class folder is already set up, so nothing was changed.');
      console.log(`Fill in the roster, then run: manyhands class serve ${asArgument(folder)} --host`);
      console.log(
        `Or put the work into submissions/ yourself, then run: manyhands score ${asArgument(folder)}`,
      );
    });

  group
    .command('serve')
    .description('serve the class’s registry and gallery, and receive its work')
    .argument('[folder]', 'the class folder', '.')
    .addOption(hostOption())
    .addOption(portOption(4873))
    .option(
      '--upstream <address>',
      'the registry for all other packages, or none (default: as in server.yaml, or npm’s own)',
    )
    .addOption(encoding)
    .action(async (folder, flags) => (await import('../class/serve.ts')).serve(folder, flags));

  group
    .command('codes')
    .description('make sign-in codes for new students, or for those who forgot their password')
    .argument('[folder]', 'the class folder', '.')
    .argument(
      '[ids...]',
      'each gets a new code, which ends their password (default: those who never had one)',
    )
    .option('--unused', 'also replace every code that has not been used, as when the sheet is lost')
    .option('--json', 'print the codes as JSON too')
    .addOption(encoding)
    .action(
      async (
        folder: string,
        ids: string[],
        flags: { unused?: boolean; json?: boolean; encoding?: string },
      ) => {
        const { issueCodes } = await import('@manyhands/class-server');
        const issued = await issueCodes(folder, { ...flags, ids });
        const sheet = describeSheet(issued);
        if (flags.json) {
          if (sheet) console.error(sheet);
          return console.log(JSON.stringify(issued.codes, null, 2));
        }
        if (ids.length > 0) for (const { id, code } of issued.codes) console.log(`${code}  ${id}`);
        console.log(
          sheet ??
            'Everyone has a code. For a forgotten password, add the student’s id; for a lost sheet, --unused.',
        );
      },
    );
}
