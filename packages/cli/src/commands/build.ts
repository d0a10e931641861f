import type { Command } from 'commander';

export function buildCommand(program: Command): void {
  program
    .command('build')
    .description('build an app into a dist folder that plays anywhere')
    .argument('[folder]', 'the app', '.')
    .action(async (folder: string) => {
      const { build } = await import('../make/build.ts');
      await build(folder);
    });
}
