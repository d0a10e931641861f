import { type ImportOptions, importHandIns } from '@manyhands/class-server';
import { withoutIsolates } from '@manyhands/languages';
import { language, say } from '../language.ts';

type Flags = Omit<ImportOptions, 'language'> & { encoding?: string; json?: boolean };

/** A line may quote a student's file, which must not be able to steer the terminal. */
const asText = (line: string) => withoutIsolates(line).replace(/[\p{Cc}\u202a-\u202e]/gu, ' ');

export async function importFiles(folder: string, files: string[], flags: Flags): Promise<void> {
  const log = (line: string) => console.error(asText(line));
  const results = await importHandIns(folder, files, { ...flags, language, log });
  const count = (...outcomes: string[]) => results.filter(({ outcome }) => outcomes.includes(outcome)).length;
  if (count('refused') > 0) process.exitCode = 1;
  if (flags.json) return console.log(JSON.stringify(results, null, 2));

  // What needs the teacher comes last, where it is seen.
  const inOrder = results.toSorted((a, b) => +(a.outcome === 'refused') - +(b.outcome === 'refused'));
  for (const { file, outcome, message } of inOrder)
    console.log(
      `${asText(file)}\n  ${asText(outcome === 'refused' ? say('import.refused', { message }) : message)}`,
    );
  console.log(
    say('import.summary', {
      taken: count('imported', 'redated'),
      same: count('unchanged', 'outdated'),
      refused: count('refused'),
      skipped: count('skipped'),
    }),
  );
  if (results.some(({ window, timeBy }) => window === 'late' && (timeBy === 'now' || timeBy === 'site')))
    console.log(say('import.give-time'));
  if (flags.dryRun) console.log(say('import.dry-run'));
}
