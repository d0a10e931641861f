import { describeChanges } from '@manyhands/checker';
import { answerTo, approvalOf, isGranted, readRequests } from '@manyhands/class-server';
import { contractsUntil } from '@manyhands/course/folder';
import { language, say } from '../language.ts';
import { plain } from '../make/terminal.ts';
import { readClassRules } from '../terms.ts';

/** How the announcements were read, those for later too, and what students are waiting to hear. */
export async function showContract(folder: string, { encoding }: { encoding?: string }): Promise<void> {
  const rules = await readClassRules(folder, encoding);
  const all = contractsUntil(rules.announcements, Infinity);
  const lines = all.flatMap((contract, at) => [
    say(at < rules.contracts.length ? 'contract.since' : 'contract.from', {
      time: rules.writeTime(contract.since),
      title: contract.title,
    }),
    ...describeChanges(all[at - 1], contract, language).map((line) => `  ${line}`),
  ]);
  console.log(lines.length > 0 ? lines.join('\n') : say('contract.standard'));

  const required = rules.contracts.at(-1)?.require ?? [];
  const waiting = readRequests(folder).filter(
    (one) => !answerTo(rules, one) && !isGranted(rules, required, one),
  );
  if (waiting.length > 0) console.log(`\n${say('contract.requests')}`);
  for (const request of waiting)
    console.log(
      `\n# ${plain([request.team, request.why].filter(Boolean).join(': '))}\n${approvalOf(request)}`,
    );
  process.exitCode = rules.isContractSound ? 0 : 1;
}
