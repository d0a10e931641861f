import type { Course, Extension, Finding, FindingRule } from '../model.ts';
import { writeMoment } from '../read/dates.ts';
import type { Scores } from '../rules/apply-rules.ts';

/** Something that the teacher may decide, and the line of rulings.yaml that says so. */
export interface Choice {
  label: string;
  /** Of the label. */
  params?: Record<string, string>;
  line: string;
}

/** What it means to dismiss a finding, and to confirm it. Any other can only be marked as seen. */
const MEANINGS: Partial<Record<FindingRule, [dismiss: string, confirm?: string]>> = {
  late: ['release', 'keep'],
  early: ['release', 'keep'],
  'too-many-levels': ['release', 'keep'],
  'no-original-file': ['release', 'keep'],
  'thin-work': ['fine', 'hold'],
  'padded-work': ['fine', 'hold'],
  'small-work': ['fine', 'hold'],
  'thin-tutorial': ['fine', 'hold'],
  'code-in-art': ['fine', 'hold'],
  'wrong-kind': ['fine', 'hold'],
  'large-fix': ['fine', 'no-fix'],
  'no-receipt': ['fine', 'hold'],
  'zip-time': ['own-zip', 'not-own-zip'],
  'same-level': ['count', 'keep'],
  'extra-tutorial': ['count', 'keep'],
  'unused-dependency': ['count', 'keep'],
  'undeclared-import': ['count', 'keep'],
  'token-use': ['fine', 'no-use'],
  'unlisted-topic': ['allow-topic', 'keep'],
  'many-uses': ['lift', 'keep'],
  copy: ['not-a-copy'],
  'possible-copy': ['not-a-copy'],
  edit: ['not-an-edit'],
  'possible-edit': ['not-an-edit', 'an-edit'],
  'unreadable-git': ['give-git', 'keep'],
  'unknown-committer': ['give-git', 'keep'],
  'thin-commits': ['fine', 'no-git'],
};

/** The reason is left empty, which is refused, so that no ruling goes without one. */
const choice = (label: string, fields: string): Choice => ({
  label: `choice.${label}`,
  line: `- { ${fields}, reason: "" }`,
});

const quoted = (text: string) => JSON.stringify(text);

export const extending = (extension: Extension | undefined, course: Course): Choice[] =>
  extension
    ? [
        choice(
          'extend',
          `extend: ${quoted(extension.level)}, team: ${quoted(extension.team)}, until: "${writeMoment(extension.until, course)}"`,
        ),
      ]
    : [];

export function choicesFor(finding: Omit<Finding, 'text'>, { course, findings }: Scores): Choice[] {
  const { rule, package: name, of, evidence = [] } = finding;
  const subject = `package: ${quoted(name)}${of ? `, of: ${quoted(of)}` : ''}`;
  const [dismissal, confirmation] = MEANINGS[rule] ?? [];
  if (!dismissal) return [choice('seen', `confirm: ${rule}, ${subject}`)];

  const choices = [
    choice(dismissal, `dismiss: ${rule}, ${subject}`),
    ...extending(finding.extension, course),
  ];
  const isConfirmed = (author?: string) =>
    findings.some(
      (other) =>
        other.rule === 'possible-copy' &&
        other.package === name &&
        other.of === author &&
        other.ruling?.action === 'confirm',
    );
  const copied = /^(same-level|no-original-file)$/.test(rule)
    ? evidence.flatMap(({ sides }) => sides?.original.package ?? [])
    : [];
  for (const author of new Set(copied)) {
    const matter = isConfirmed(author) ? 'possible-copy' : 'copy';
    choices.push(choice('not-a-copy', `dismiss: ${matter}, package: ${quoted(name)}, of: ${quoted(author)}`));
  }
  const copying = (copier: string, author: string): Choice => ({
    ...choice('a-copy', `confirm: ${rule}, package: ${quoted(copier)}, of: ${quoted(author)}`),
    params: { package: copier, of: author },
  });
  if (rule === 'possible-copy' && of) choices.push(copying(name, of), copying(of, name));
  else if (confirmation) choices.push(choice(confirmation, `confirm: ${rule}, ${subject}`));
  return choices;
}
