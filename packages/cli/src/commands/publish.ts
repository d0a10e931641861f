import { type Command, Option } from 'commander';

export function publishCommand(program: Command): void {
  program
    .command('publish')
    .description('build and check a package, and hand it in with its git history')
    .argument('[folder]', 'the package’s folder', '.')
    .option('--anyway', 'hand it in even if it fails the check')
    .option('--dry-run', 'list what would be sent, and send nothing')
    .addOption(
      new Option('--language <code>', 'of the check’s and scoring’s messages')
        .choices(['en', 'fa', 'he'])
        .default('en'),
    )
    .action(async (folder, flags) => (await import('../class/publish.ts')).publish(folder, flags));
}
