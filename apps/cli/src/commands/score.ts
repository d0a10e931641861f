import { setFlagsFromString } from 'node:v8';
import { LANGUAGES, type Language } from '@manyhands/languages';
import { type Command, Option } from 'commander';
import { progressLine } from '../progress.ts';
import { starterPrints } from '../starter-prints.ts';

interface Flags {
  json?: boolean;
  explain?: string;
  html?: string;
  csv?: string;
  xlsx?: string;
  language?: Language;
  encoding?: string;
}

async function score(folder: string, flags: Flags): Promise<void> {
  // A run is short and makes much short-lived garbage, so a roomy young heap and a less eager optimiser pay off.
  setFlagsFromString('--semi-space-growth-factor=16');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  setFlagsFromString('--no-turbo-inline-array-builtins');
  setFlagsFromString('--no-turbo-loop-peeling');
  const course = await import('@manyhands/course');
  const progress = progressLine();
  const scores = await course
    .scoreClass(folder, {
      encoding: flags.encoding,
      starterPrints: starterPrints(),
      onProgress: ({ step, done, total }) =>
        progress.show(`${step} submissions: ${done}${total ? ` of ${total}` : ''}`),
    })
    .finally(progress.clear);

  const print = flags.json ? course.toJson : course.toTable;
  process.stdout.write(
    flags.explain === undefined ? print(scores, flags) : course.explain(scores, flags.explain, flags),
  );
  for (const [file, write] of [
    [flags.html, course.toHtml],
    [flags.csv, course.toCsv],
    [flags.xlsx, course.toXlsx],
  ] as const) {
    if (!file) continue;
    course.saveReport(file, await write(scores, flags));
    console.error(`Wrote ${file}`);
  }
}

export function scoreCommand(program: Command): void {
  program
    .command('score')
    .description('score a class by how much each student’s work is used')
    .argument('<folder>', 'the class folder')
    .option('--json', 'print everything as JSON')
    .addOption(new Option('--explain <student>', 'print one student’s points line by line').conflicts('json'))
    .option('--html <file>', 'write the whole report as one page')
    .option('--csv <file>', 'write the gradebook as CSV')
    .option('--xlsx <file>', 'write the gradebook for Excel')
    .addOption(new Option('--language <code>', 'instead of the language in course.yaml').choices(LANGUAGES))
    .option('--encoding <name>', 'the encoding of roster.csv, such as windows-1256')
    .action(score);
}
