import { type Download, type ImportOptions, importHandIns } from '@manyhands/class-server';
import { withoutIsolates } from '@manyhands/languages';
import { language, say } from '../language.ts';
import { agrees, canAsk } from '../make/terminal.ts';

type Flags = Omit<ImportOptions, 'language'> & { encoding?: string; json?: boolean };

/** A line may quote a student's file, which must not be able to steer the terminal. */
const asText = (line: string) => withoutIsolates(line).replace(/[\p{Cc}\u202a-\u202e]/gu, ' ');

function isFromSite({ file, site, senders }: Download): Promise<boolean> {
  const names = senders.slice(0, 3).join(', ') + (senders.length > 3 ? ', …' : '');
  return agrees(asText(say('import.from-site', { file, site, names })));
}

export async function importFiles(folder: string, files: string[], flags: Flags): Promise<void> {
  const log = (line: string) => console.error(asText(line));
  const fromSite = flags.fromSite ?? (canAsk() && !flags.json ? isFromSite : undefined);
  const results = await importHandIns(folder, files, { ...flags, fromSite, language, log });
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
      taken: count('imported', 'redated', 'confirmed'),
      same: count('unchanged', 'withdrawn', 'outdated'),
      refused: count('refused'),
      skipped: count('skipped'),
    }),
  );
  if (fromSite === undefined && results.some(({ window, isDoubted }) => window === 'late' && isDoubted))
    console.log(say('import.say-from-site'));
  else if (results.some(({ window, timeBy }) => window === 'late' && (timeBy === 'now' || timeBy === 'site')))
    console.log(say('import.give-time'));
  if (results.some(({ isOnTrust }) => isOnTrust)) console.log(say('import.on-trust'));
  if (flags.dryRun) console.log(say('import.dry-run'));
}
