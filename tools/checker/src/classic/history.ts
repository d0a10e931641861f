import { type Contract, STANDARD_CONTRACT } from '@manyhands/core';
import { type Finding, finding } from '../finding.ts';
import type { Subject } from '../subject.ts';
import { checkEngine, type EngineCheck } from './check.ts';
import { changesBetween, rulesOf } from './rules.ts';

/** Each costs a quick check. */
const MOST_EARLIER = 6;

/** These say by themselves what to do about a function that the teacher requires. */
const isOfFunctions = ({ code }: Finding) => /^(required-function|misspelt-function|wrong-coins)$/.test(code);

/**
 * Checks an engine by the last of the class's contracts. One that plays faultlessly by an earlier contract is told
 * what the teacher changed since, in place of all the faults that follow from that.
 */
export async function checkUnderContracts(subject: Subject, given: EngineCheck): Promise<void> {
  const all = [STANDARD_CONTRACT, ...subject.contracts].reverse();
  const [contract, ...earlier] = all;
  if (earlier.length === 0) return checkEngine(subject, given);
  const check = { ...given, otherSoldiers: all.flatMap((one) => rulesOf(one).kinds) };
  const numbersSince = (old?: Contract) =>
    changesBetween(rulesOf(old), { ...rulesOf(contract), require: [] });

  async function tryQuickly(one: Contract | undefined, listener: Partial<Subject> = {}) {
    const problems: Finding[] = [];
    const silent = { ...subject, note() {}, provide() {}, problem: (found: Finding) => problems.push(found) };
    await checkEngine({ ...silent, ...listener }, { ...check, contract: one, isQuick: true });
    return problems;
  }

  const problems = await tryQuickly(contract, { note: subject.note, provide: subject.provide });
  if (problems.every(isOfFunctions)) return problems.forEach(subject.problem);
  for (const old of earlier.filter((one) => numbersSince(one).length > 0).slice(0, MOST_EARLIER)) {
    if (!(await tryQuickly(old)).every(isOfFunctions)) continue;
    subject.keeps({ options: old.options, require: old.require });
    for (const change of numbersSince(old)) subject.problem(finding('contract-changed', { change }));
    return problems.filter(isOfFunctions).forEach(subject.problem);
  }
  await checkEngine({ ...subject, provide() {} }, { ...check, contract });
  for (const change of numbersSince()) subject.note(finding('contract-differs', { change }));
}
