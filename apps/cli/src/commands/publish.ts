import type { Command } from 'commander';
import { languageOption } from './language.ts';

export function publishCommand(program: Command): void {
  program
    .command('publish')
    .description('build and check a package, and hand it in with its git history')
    .argument('[folder]', 'the package’s folder', '.')
    .option('--anyway', 'hand it in even if it fails the check or would earn nothing')
    .option('--dry-run', 'list what would be sent and what would cost points, and send nothing')
    .addOption(languageOption())
    .action(async (folder, flags) => (await import('../class/publish.ts')).publish(folder, flags));
}
