import type { Params } from '@manyhands/core';
import type { Finding, FindingRule, Ruling, Verdict } from '../model.ts';

type Subject = Pick<Finding, 'rule' | 'package' | 'of'>;

/** `of`, among the `params`, is the other package. The words are the rule's own, unless a `key` names others. */
export function findingOn(rule: FindingRule, name: string, params: Params = {}, key: string = rule): Finding {
  const of = typeof params.of === 'string' ? params.of : undefined;
  return { rule, package: name, of, text: { key, params: { package: name, ...params } } };
}

/** Collects findings, and pairs each with the teacher's verdict. */
export function createDocket(rulings: Ruling[]) {
  const verdicts = rulings.filter((ruling): ruling is Ruling & Verdict => 'rule' in ruling);
  const unused = new Set(verdicts);
  const findings = new Map<string, Finding>();

  /** Of several verdicts on one matter, the last one written holds. */
  function verdictOn({ rule, package: name, of }: Subject): Finding['ruling'] {
    const matching = verdicts.filter(
      (verdict) =>
        verdict.rule === rule && verdict.package === name.toLowerCase() && (verdict.of ?? of) === of,
    );
    for (const verdict of matching) unused.delete(verdict);
    const last = matching.at(-1);
    return last && { action: last.action, reason: last.reason };
  }

  return {
    verdictOn,
    /** Records a finding, and gives what the teacher decided about it. */
    raise(finding: Finding): Verdict['action'] | undefined {
      const ruling = verdictOn(finding);
      findings.set(JSON.stringify([finding.rule, finding.package, finding.of, finding.text]), {
        ...finding,
        ruling,
      });
      return ruling?.action;
    },
    findings: () => [...findings.values()],
    unusedVerdicts: () => [...unused],
  };
}

export type Docket = ReturnType<typeof createDocket>;
