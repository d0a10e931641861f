import { setFlagsFromString } from 'node:v8';
import type { Progress } from '@manyhands/course';
import type { Language } from '@manyhands/languages';
import { type Command, Option } from 'commander';
import { say } from '../language.ts';
import { languageOption } from '../program.ts';
import { progressLine } from '../progress.ts';
import { withCache } from '../score-cache.ts';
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
  // Left to itself, the heap grows to four times what is in use before it is collected.
  setFlagsFromString('--heap-growing-percent=100');
  const course = await import('@manyhands/course');
  const progress = progressLine();
  const onProgress = ({ step, done, total }: Progress) =>
    progress.show(() =>
      say(total ? 'score.progress-of' : 'score.progress', {
        step: say(`score.${step}`),
        done,
        total: total ?? 0,
      }),
    );
  const scores = await withCache(folder, (cache) =>
    course.scoreClass(folder, {
      encoding: flags.encoding,
      starterPrints: starterPrints(),
      cache,
      onProgress,
    }),
  ).finally(progress.clear);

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
    console.error(say('wrote', { file }));
  }
}

export function scoreCommand(program: Command): void {
  program
    .command('score')
    .description(say('help.score'))
    .argument('<folder>', say('help.class-folder'))
    .option('--json', say('help.score.json'))
    .addOption(new Option('--explain <student>', say('help.score.explain')).conflicts('json'))
    .option('--html <file>', say('help.score.html'))
    .option('--csv <file>', say('help.score.csv'))
    .option('--xlsx <file>', say('help.score.xlsx'))
    .addOption(languageOption(say('help.other-language')))
    .option('--encoding <name>', say('help.encoding'))
    .action(score);
}
