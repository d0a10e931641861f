import type { Finding, Ruling, Verdict } from '../model.ts';

type Subject = Pick<Finding, 'rule' | 'package' | 'of'>;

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
