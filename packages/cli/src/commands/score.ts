import type { Command } from 'commander';

interface Flags {
  json?: boolean;
  explain?: string;
  encoding?: string;
}

export function scoreCommand(program: Command): void {
  program
    .command('score')
    .description('score a class by how much each student’s work is used')
    .argument('<folder>', 'the class folder')
    .option('--json', 'print everything as JSON')
    .option('--explain <student>', 'print one student’s points line by line')
    .option('--encoding <name>', 'the encoding of roster.csv, such as windows-1256')
    .action(async (folder: string, flags: Flags) => {
      const course = await import('@manyhands/course');
      const scores = await course.scoreClass(folder, { encoding: flags.encoding });
      if (flags.explain) process.stdout.write(course.explain(scores, flags.explain));
      else process.stdout.write(flags.json ? course.toJson(scores) : course.toTable(scores));
    });
}
