import { type Command, Option } from 'commander';

async function check(
  folder: string,
  { json, language }: { json?: boolean; language: string },
): Promise<void> {
  const { checkPackage, formatReport } = await import('@manyhands/checker');
  const report = await checkPackage(folder, { language });
  const { stdout } = process;
  const colour = stdout.isTTY && stdout.hasColors();
  stdout.write(
    json
      ? `${JSON.stringify(report, null, 2)}\n`
      : formatReport(report, { language, colour, columns: stdout.columns }),
  );
  process.exitCode = report.ok ? 0 : 1;
}

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('tell whether a package keeps its contract, and what to mend if not')
    .argument('[folder]', 'the package’s folder', '.')
    .option('--json', 'print the report as JSON')
    .addOption(new Option('--language <code>', 'of the messages').choices(['en', 'fa', 'he']).default('en'))
    .action(check);
}
