import type { Finding, FindingRule } from '../model.ts';
import { writeMoment } from '../read/dates.ts';
import type { Scores } from '../rules/apply-rules.ts';

/** Something that the teacher may decide, and the line of rulings.yaml that says so. */
export interface Choice {
  label: string;
  line: string;
}

const DISMISSALS: Partial<Record<FindingRule, string>> = {
  late: 'release',
  early: 'release',
  'too-many-levels': 'release',
  'no-original-file': 'release',
  'same-level': 'count',
  'extra-tutorial': 'count',
  'unused-dependency': 'count',
  copy: 'not-a-copy',
  'possible-copy': 'not-a-copy',
};

/** The reason is left empty, which is refused, so that no ruling goes without one. */
const choice = (label: string, fields: string): Choice => ({
  label: `choice.${label}`,
  line: `- { ${fields}, reason: "" }`,
});

export function choicesFor(
  finding: Omit<Finding, 'text'>,
  { submissions, course, findings }: Scores,
): Choice[] {
  const { rule, package: name, of, evidence = [] } = finding;
  const subject = `package: ${JSON.stringify(name)}${of ? `, of: ${JSON.stringify(of)}` : ''}`;
  const dismissal = DISMISSALS[rule];
  if (!dismissal) return [choice('seen', `confirm: ${rule}, ${subject}`)];

  const choices = [choice(dismissal, `dismiss: ${rule}, ${subject}`)];
  const late = rule === 'late' && submissions.find((entry) => entry.name === name);
  if (late) {
    const until = writeMoment(Math.ceil((late.received ?? 0) / 60_000) * 60_000, course);
    choices.push(
      choice('extend', `extend: ${JSON.stringify(late.level.id)}, team: ${late.team}, until: "${until}"`),
    );
  }
  if (rule === 'same-level' && evidence.some(({ sides }) => sides))
    choices.push(choice('not-a-copy', `dismiss: copy, ${subject}`));
  const authors =
    rule === 'no-original-file' ? evidence.flatMap(({ sides }) => sides?.original.package ?? []) : [];
  for (const author of new Set(authors)) {
    const confirmed = findings.some(
      (other) =>
        other.rule === 'possible-copy' &&
        other.package === name &&
        other.of === author &&
        other.ruling?.action === 'confirm',
    );
    const matter = confirmed ? 'possible-copy' : 'copy';
    choices.push(choice('not-a-copy', `dismiss: ${matter}, ${subject}, of: ${JSON.stringify(author)}`));
  }
  if (rule !== 'copy')
    choices.push(choice(rule === 'possible-copy' ? 'a-copy' : 'keep', `confirm: ${rule}, ${subject}`));
  return choices;
}
