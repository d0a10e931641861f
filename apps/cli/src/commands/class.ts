import type { InitOptions } from '@manyhands/course';
import { type Command, Option } from 'commander';
import { asArgument, hostOption, portOption } from '../argument.ts';
import { describeSheet } from '../class/sheet.ts';
import { say } from '../language.ts';
import { languageOption } from '../program.ts';

export function classCommand(program: Command): void {
  const group = program.command('class').description(say('help.class'));
  const encoding = new Option('--encoding <name>', say('help.encoding'));
  group
    .command('init')
    .description(say('help.class.init'))
    .argument('[folder]', say('help.class-folder'), '.')
    .option('--course <name>', say('help.class.course'))
    .option('--time-zone <name>', say('help.class.time-zone'))
    .addOption(new Option('--calendar <name>', say('help.class.calendar')).choices(['gregorian', 'persian']))
    .addOption(languageOption(say('help.class.language')))
    .action(async (folder: string, flags: InitOptions) => {
      const { initClass } = await import('@manyhands/course');
      const written = initClass(folder, flags);
      for (const file of written) console.log(say('wrote', { file }));
      if (written.length === 0) console.log(say('class.set-up'));
      if (flags.course) console.log(say('class.try-next', { folder: asArgument(folder) }));
      console.log(say('class.next', { folder: asArgument(folder) }));
      console.log(say('class.or-score', { folder: asArgument(folder) }));
    });

  group
    .command('try')
    .description(say('help.class.try'))
    .argument('[folder]', say('help.class-folder'), '.')
    .addOption(encoding)
    .action(async (folder, flags) => (await import('../class/try.ts')).tryClass(folder, flags));

  group
    .command('serve')
    .description(say('help.class.serve'))
    .argument('[folder]', say('help.class-folder'), '.')
    .addOption(hostOption())
    .addOption(portOption(4873))
    .option('--cert <file>', say('help.class.cert'))
    .option('--key <file>', say('help.class.key'))
    .option('--plain-http', say('help.class.plain-http'))
    .option('--origin <url>', say('help.class.origin'))
    .option('--behind-proxy', say('help.class.behind-proxy'))
    .option('--upstream <address>', say('help.class.upstream'))
    // It is for "npm start", and lets whoever is at this computer in as anyone.
    .addOption(new Option('--sample').hideHelp().conflicts(['cert', 'plainHttp', 'origin', 'behindProxy']))
    .addOption(encoding)
    .action(async (folder, flags) => (await import('../class/serve.ts')).serve(folder, flags));

  group
    .command('contract')
    .description(say('help.class.contract'))
    .argument('[folder]', say('help.class-folder'), '.')
    .addOption(encoding)
    .action(async (folder, flags) => (await import('../class/contract.ts')).showContract(folder, flags));

  group
    .command('pack')
    .description(say('help.class.pack'))
    .argument('[folder]', say('help.class-folder'), '.')
    .requiredOption('--out <file>', say('help.class.pack.out'))
    .addOption(encoding)
    .action(async (folder, flags) => (await import('../class/pack.ts')).pack(folder, flags));

  group
    .command('import')
    .description(say('help.class.import'))
    .argument('<folder>', say('help.class-folder'))
    .argument('<files...>', say('help.class.import.files'))
    .option('--time <time>', say('help.class.import.time'))
    .option('--from-site', say('help.class.import.from-site'))
    .option('--no-from-site', say('help.class.import.no-from-site'))
    .option('--any-sender', say('help.class.import.any-sender'))
    .option('--dry-run', say('help.class.import.dry-run'))
    .option('--json', say('help.class.import.json'))
    .addOption(encoding)
    .action(async (folder, files, flags) =>
      (await import('../class/import.ts')).importFiles(folder, files, flags),
    );

  group
    .command('codes')
    .description(say('help.class.codes'))
    .argument('[folder]', say('help.class-folder'), '.')
    .argument('[ids...]', say('help.class.ids'))
    .option('--unused', say('help.class.unused'))
    .option('--json', say('help.class.json'))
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
        console.log(sheet ?? say('codes.none'));
      },
    );
}
