import { checkPackage, formatReport, type Report, withAnswers } from '@manyhands/checker';
import { costsOf } from '../points/check.ts';
import { inLines } from '../points/forecast.ts';
import { askClass } from '../points/known.ts';
import { type Language, wordsFor } from '../points/words.ts';
import { termsFor } from '../terms.ts';

export function printReport(report: Report, language: Language): void {
  const { stdout } = process;
  stdout.write(
    formatReport(report, { language, colour: stdout.isTTY && stdout.hasColors(), columns: stdout.columns }),
  );
}

export async function check(folder: string, flags: { json?: boolean; class?: string }): Promise<void> {
  const known = flags.class === undefined ? await askClass() : undefined;
  const terms = await termsFor(folder, known, flags.class);
  const words = wordsFor(known);
  const report = withAnswers(
    await checkPackage(folder, { ...terms, language: words.language }),
    terms.answers,
    words.language,
  );
  if (!flags.json) printReport(report, words.language);
  const costs =
    report.name && report.kind && flags.class === undefined
      ? await costsOf(folder, report.kind === 'app', known, words)
      : undefined;
  const lines = inLines(costs ?? [], known, words);
  if (flags.json) console.log(JSON.stringify({ ...report, costs }, null, 2));
  else if (lines.length > 0) console.log(`\n${lines.join('\n')}`);
  process.exitCode = report.ok ? 0 : 1;
}
